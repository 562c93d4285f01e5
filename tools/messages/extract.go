package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/internal/options"
)

// makers has each function that takes an id, its English and its values, with the place of
// the id among its arguments.
var makers = map[string]int{
	"words.New": 0, "words.Error": 0, "fault.LimitReached": 0, "fault.Refused": 1, "fault.BadField": 1, "fault.SlowDown": 1,
}

// englishOnly are the functions whose faults have no id. Only the Go client may call them.
var englishOnly = []string{"fault.New", "fault.Invalid", "fault.RateLimited"}

// templates has the English of each message by its id.
type templates map[string]string

// extract returns the messages of the repository at root, and each way in which one is wrong.
func extract(root string) (templates, error) {
	all, tree := templates{}, os.DirFS(root)
	var problems []error
	for _, folder := range []string{"cmd/tengen/internal/server", "internal", "pkg", "services"} {
		problems = append(problems, fs.WalkDir(tree, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, ".pb.") {
				return err
			}
			source, err := fs.ReadFile(tree, name)
			if err == nil {
				problems = append(problems, all.addFile(name, source))
			}
			return err
		}))
	}
	for _, choice := range options.Choices() {
		texts := []options.Text{choice.Name, choice.Description}
		for _, value := range choice.Values {
			texts = append(texts, value.Name)
		}
		for _, text := range texts {
			if text.ID != "" {
				problems = append(problems, all.add(text.ID, text.English))
			}
		}
	}
	return all, errors.Join(problems...)
}

func (t templates) add(id, english string) error {
	if other, taken := t[id]; taken && other != english {
		return fmt.Errorf("%s is %q here and %q elsewhere", id, english, other)
	}
	t[id] = english
	return nil
}

func (t templates) addFile(name string, source []byte) error {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	var problems []error
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		var err error
		function := calledName(file, call)
		if at, makes := makers[function]; makes && (!call.Ellipsis.IsValid() || file.Name.Name != "words" && file.Name.Name != "fault") {
			err = t.addCall(function, call.Args[at:])
		} else if slices.Contains(englishOnly, function) && !strings.HasPrefix(name, "pkg/client/") {
			err = fmt.Errorf("%s cannot be translated; use fault.Refused or its like", function)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", positions.Position(call.Pos()), err))
		}
	}
	return errors.Join(problems...)
}

// calledName returns a name such as "words.New", also within that package.
func calledName(file *ast.File, call *ast.CallExpr) string {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name + "." + f.Name
	case *ast.SelectorExpr:
		if from, ok := f.X.(*ast.Ident); ok {
			return from.Name + "." + f.Sel.Name
		}
	}
	return ""
}

func (t templates) addCall(function string, args []ast.Expr) error {
	id, english := literal(args[0]), literal(args[1])
	if id == "" || english == "" || len(args)%2 != 0 {
		return errors.New("a message takes its id and its English as literals, and then names and values in turn")
	}
	var given []string
	for i := 2; i < len(args); i += 2 {
		given = append(given, literal(args[i]))
	}
	needed := placeholders(english)
	if function == "fault.LimitReached" {
		needed = append(needed, "max")
	}
	for _, name := range needed {
		if !slices.Contains(given, name) {
			return fmt.Errorf("%s is not given the value %q", id, name)
		}
	}
	return t.add(id, english)
}

// literal returns the text of a string literal or of a sum of them, and otherwise nothing.
func literal(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value) // A number gives nothing.
		return text
	case *ast.BinaryExpr:
		if left, right := literal(e.X), literal(e.Y); left != "" && right != "" {
			return left + right
		}
	}
	return ""
}

var (
	action    = regexp.MustCompile(`\{[^}]*\}`)
	valueName = regexp.MustCompile(`\.([a-zA-Z]\w*)`)
)

// placeholders returns the names of the values that a template uses, sorted.
func placeholders(template string) (names []string) {
	for _, found := range valueName.FindAllStringSubmatch(strings.Join(action.FindAllString(template, -1), ""), -1) {
		names = append(names, found[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}
