package problems

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/problems/mistake"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// A page of an export ends after so many entries, or once those have so many bytes.
const exportedEntries, exportedBytes = 200, 1 << 20

// ExportProblemSetSgf implements ProblemService.
func (r *Room) ExportProblemSetSgf(ctx context.Context, req *studyv1.ExportProblemSetSgfRequest) (*httpbody.HttpBody, error) {
	set, err := r.own(ctx, req.GetId())
	// A moderator must be able to read the comments in the solutions.
	if errors.Is(err, errNotOwner) && set.GetOwnerId() != "" && auth.From(ctx).Has(apiv1.Scope_SCOPE_MODERATE) {
		err = nil
	}
	if err != nil {
		return nil, err
	}
	file, err := r.sgf(ctx, set)
	return &httpbody.HttpBody{ContentType: "application/x-go-sgf", Data: file}, err
}

func (r *Room) sgf(ctx context.Context, set *stored.ProblemSet) (file []byte, _ error) {
	problems, err := r.readProblems(ctx, set.GetId(), 0, len(set.GetNumbers()), true)
	if err != nil {
		return nil, err
	}
	title := set.GetTitle()
	for _, p := range problems {
		file, title = append(file, p.SGF(title)...), ""
	}
	return file, nil
}

// exportPart is one of an account's indexes, and how a member of it is added to a page.
type exportPart struct {
	index string
	add   func(ctx context.Context, page *studyv1.ExportedProblems, id string) error
}

// Export gives a page of an account's sets, then of its progress, and then of its mistakes.
// A token is the number of the part, a dot, and the place in that.
func (r *Room) Export(ctx context.Context, req *studyv1.ExportProblemsRequest) (*studyv1.ExportProblemsResponse, error) {
	id := req.GetAccountId()
	parts := []exportPart{{setIndex(id), r.exportSet}, {progressIndex(id), r.exportProgress}, {mistakeIndex(id), r.exportMistake}}
	digits, token, _ := strings.Cut(cmp.Or(req.GetAfter(), "0."), ".")
	first := slices.Index([]string{"0", "1", "2"}, digits)
	if first < 0 {
		first, token = 0, req.GetAfter() // It is refused below.
	}
	page, room := &studyv1.ExportedProblems{}, exportedEntries
	for i := first; i < len(parts); i, token = i+1, "" {
		after, err := paging.After(parts[i].index, token)
		if err != nil {
			return nil, err
		}
		entries, err := r.Store.Page(ctx, store.Query{Index: parts[i].index, After: after, Limit: room + 1})
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if room == 0 || proto.Size(page) >= exportedBytes {
				return &studyv1.ExportProblemsResponse{Problems: page, Next: strconv.Itoa(i) + "." + token}, nil
			}
			if err := parts[i].add(ctx, page, e.Member); err != nil && !errors.Is(err, errNoSet) {
				return nil, err
			}
			room, token = room-1, paging.Token(parts[i].index, e)
		}
	}
	return &studyv1.ExportProblemsResponse{Problems: page}, nil
}

func (r *Room) exportSet(ctx context.Context, page *studyv1.ExportedProblems, id string) error {
	set, err := r.readSet(ctx, id)
	if err != nil {
		return err
	}
	file, err := r.sgf(ctx, set)
	if err == nil {
		page.Sets = append(page.Sets, &studyv1.ExportedProblemSet{Id: id, Title: set.GetTitle(), Sgf: string(file)})
	}
	return err
}

func (r *Room) exportProgress(ctx context.Context, page *studyv1.ExportedProblems, id string) error {
	p, err := r.readProgress(ctx, id)
	if p != nil {
		page.Progress = append(page.Progress, p)
	}
	return err
}

func (r *Room) exportMistake(ctx context.Context, page *studyv1.ExportedProblems, id string) error {
	m := &stored.Mistake{}
	found, err := r.load(ctx, mistakeKey(id), m)
	if found {
		page.Mistakes = append(page.Mistakes, mistake.Show(m))
	}
	return err
}
