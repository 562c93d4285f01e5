package match

import (
	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/services/match/internal/records"
)

// ArchivePolicy says which of the service's records may move to an archive.
func ArchivePolicy() archive.Policy { return records.ArchivePolicy() }
