package match

import (
	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
)

// ArchivePolicy says which of the service's entities may move to an archive.
func ArchivePolicy() archive.Policy { return matchstore.ArchivePolicy() }
