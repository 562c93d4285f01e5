package main

import (
	"bytes"
	"encoding/json"
)

// An object is a JSON object that keeps its keys in order, so that fields are
// listed as the protos list them.
type object []member

type member struct {
	key   string
	value any
}

func (o *object) set(key string, value any) {
	*o = append(*o, member{key, value})
}

func (o object) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	out.WriteByte('{')
	for i, m := range o {
		if i > 0 {
			out.WriteByte(',')
		}
		if err := encoder.Encode(m.key); err != nil {
			return nil, err
		}
		out.WriteByte(':')
		if err := encoder.Encode(m.value); err != nil {
			return nil, err
		}
	}
	out.WriteByte('}')
	return out.Bytes(), nil
}

func (o object) indented() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(o)
	return out.Bytes(), err
}
