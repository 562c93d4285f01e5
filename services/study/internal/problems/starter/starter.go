// Package starter is the built-in set of problems, for someone who has just learnt the
// rules. Its file is made by this package's test, which searches each position that is
// drawn in testdata/problems.txt, and then proves the file as a solver would meet it.
package starter

import (
	_ "embed" // for the file
	"sync"

	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/study/internal/problems/problem"
)

// ID is the set's id.
const ID = "starter"

// In the file, each game's name is a key of [themes], and its comment one of [goals].
//
//go:embed starter.sgf
var file []byte

// Title is the set's title.
var Title = words.New("starter.title", "First problems")

var themes = map[string]*words.Message{
	"atari":       words.New("starter.atari", "One liberty"),
	"escape":      words.New("starter.escape", "Out of atari"),
	"edge":        words.New("starter.edge", "Towards the edge"),
	"doubleAtari": words.New("starter.doubleAtari", "Double atari"),
	"ladder":      words.New("starter.ladder", "Ladder"),
	"net":         words.New("starter.net", "Net"),
	"snapback":    words.New("starter.snapback", "Snapback"),
	"race":        words.New("starter.race", "Capturing race"),
	"twoEyes":     words.New("starter.twoEyes", "Two eyes"),
	"falseEye":    words.New("starter.falseEye", "False eye"),
	"vitalPoint":  words.New("starter.vitalPoint", "The vital point"),
	"eyeSpace":    words.New("starter.eyeSpace", "Room for eyes"),
}

var goals = map[string]struct{ asked, reached *words.Message }{
	"capture": {words.New("starter.toCapture", "Black to capture."), words.New("starter.captured", "White could not get away.")},
	"save":    {words.New("starter.toSave", "Black to save the stones in atari."), words.New("starter.saved", "Black has got away.")},
	"live":    {words.New("starter.toLive", "Black to live."), words.New("starter.lived", "White can no longer capture the group.")},
	"kill":    {words.New("starter.toKill", "Black to kill."), words.New("starter.killed", "White cannot make two eyes, so the group is dead.")},
}

// Problems returns the set, numbered from 1 with no gaps. Nobody may change it. Its titles
// and texts are keys, for [Word] and [Praise].
var Problems = sync.OnceValue(func() []problem.Problem {
	problems, err := read(file)
	if err != nil {
		panic(err) // The package's test reads the same bytes.
	}
	return problems
})

func read(file []byte) ([]problem.Problem, error) {
	games, err := sgf.ParseOptions{Tree: true}.ParseCollection(file)
	if err != nil {
		return nil, err
	}
	c, err := problem.Read(games)
	if err != nil {
		return nil, err
	}
	return c.Problems, nil
}

// Word puts the title and text of one of the set's problems into a language.
func Word(p *studyv1.Problem, language words.Language) {
	p.Title, p.Text = language.Say(themes[p.GetTitle()]), language.Say(goals[p.GetText()].asked)
}

// Praise says what solving a problem has achieved, which a beginner may not see.
func Praise(p problem.Problem, language words.Language) string {
	return language.Say(goals[p.Question.GetText()].reached)
}
