package fault

import (
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
)

// An ErrorInfo's metadata holds a fault's wording under "messageId" and "values.NAME".
// That of its first field has "fields.0." before those, and so on.
const idKey, valuesPrefix, fieldsPrefix = "messageId", "values.", "fields."

func (e *Error) metadata() map[string]string {
	metadata := map[string]string{}
	add := func(prefix string, wording *words.Message) {
		if wording == nil {
			return
		}
		metadata[prefix+idKey] = wording.ID
		for name, value := range wording.Values {
			metadata[prefix+valuesPrefix+name] = value
		}
	}
	add("", e.Wording)
	for i, field := range e.Fields {
		add(fieldsPrefix+strconv.Itoa(i)+".", field.Wording)
	}
	return metadata
}

// readMetadata gives the fault and the fields that it has their wordings.
func (e *Error) readMetadata(metadata map[string]string) {
	for key, value := range metadata {
		wording := &e.Wording
		if rest, ok := strings.CutPrefix(key, fieldsPrefix); ok {
			number, inner, _ := strings.Cut(rest, ".")
			i, err := strconv.Atoi(number)
			if err != nil || i < 0 || i >= len(e.Fields) {
				continue
			}
			wording, key = &e.Fields[i].Wording, inner
		}
		name, isValue := strings.CutPrefix(key, valuesPrefix)
		if !isValue && key != idKey {
			continue
		}
		if *wording == nil {
			*wording = &words.Message{Values: map[string]string{}}
		}
		if isValue {
			(*wording).Values[name] = value
		} else {
			(*wording).ID = value
		}
	}
}
