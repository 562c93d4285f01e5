package inbox

import (
	"testing"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func TestEveryKindHasASentenceOfItsOwn(t *testing.T) {
	kinds := map[string]string{}
	for number, name := range lobbyv1.InboxKind_name {
		id := sentence(&lobbyv1.InboxItem{Kind: lobbyv1.InboxKind(number)}).ID
		if other, taken := kinds[id]; taken {
			t.Errorf("%s and %s are both %s", name, other, id)
		}
		kinds[id] = name
	}
}
