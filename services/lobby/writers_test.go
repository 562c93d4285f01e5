package lobby_test

import (
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

// listed is what `go list` says of a package.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
}

func TestEachRoomAloneWritesItsFieldsOfAnAccount(t *testing.T) {
	out := must.Answer(exec.CommandContext(t.Context(), "go", "list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles", ".").Output())(t)
	packages := map[string]listed{}
	for decoder := json.NewDecoder(strings.NewReader(string(out))); decoder.More(); {
		var p listed
		must.Succeed(t, decoder.Decode(&p))
		packages[p.ImportPath] = p
	}
	files, written := token.NewFileSet(), 0
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(packages[path].Export) })}
	for path, p := range packages {
		_, below, inLobby := strings.Cut(path, "/services/lobby/internal/")
		if !inLobby {
			continue
		}
		var sources []*ast.File
		for _, name := range p.GoFiles {
			sources = append(sources, must.Answer(parser.ParseFile(files, filepath.Join(p.Dir, name), nil, 0))(t))
		}
		info := &types.Info{Selections: map[*ast.SelectorExpr]*types.Selection{}}
		must.Answer(config.Check(path, files, sources, info))(t)
		room, _, _ := strings.Cut(below, "/")
		for _, target := range assigned(sources) {
			if field := accountField(info, target); field != "" {
				if written++; writerOf(field) != room {
					t.Errorf("%s: %s is for the room %q to write", files.Position(target.Pos()), field, writerOf(field))
				}
			}
		}
	}
	if written == 0 {
		t.Error("no assignment to an account was found")
	}
}

// assigned returns the left sides of assignments, and the maps that lose a key.
func assigned(sources []*ast.File) (targets []ast.Expr) {
	for _, source := range sources {
		for node := range ast.Preorder(source) {
			switch n := node.(type) {
			case *ast.AssignStmt:
				targets = append(targets, n.Lhs...)
			case *ast.IncDecStmt:
				targets = append(targets, n.X)
			case *ast.CallExpr:
				if name, ok := n.Fun.(*ast.Ident); ok && name.Name == "delete" {
					targets = append(targets, n.Args[0])
				}
			}
		}
	}
	return targets
}

// accountField returns the field of an account that an expression is or leads through.
func accountField(info *types.Info, e ast.Expr) string {
	for node := range ast.Preorder(e) {
		if selector, ok := node.(*ast.SelectorExpr); ok && info.Selections[selector] != nil {
			field := info.Selections[selector].Obj()
			if pkg := field.Pkg(); pkg != nil && pkg.Path() == reflect.TypeFor[stored.Account]().PkgPath() && isFieldOfAccount(field) {
				return field.Name()
			}
		}
	}
	return ""
}

func isFieldOfAccount(object types.Object) bool {
	for field := range object.Pkg().Scope().Lookup("Account").Type().Underlying().(*types.Struct).Fields() {
		if field == object {
			return true
		}
	}
	return false
}

// writerOf returns the room that account.proto names for a field of the Go struct.
func writerOf(goName string) string {
	field, _ := reflect.TypeFor[stored.Account]().FieldByName(goName)
	_, name, _ := strings.Cut(field.Tag.Get("protobuf"), "name=")
	name, _, _ = strings.Cut(name, ",")
	options := (&stored.Account{}).ProtoReflect().Descriptor().Fields().ByName(protoreflect.Name(name)).Options()
	return strings.ToLower(strings.TrimPrefix(proto.GetExtension(options, stored.E_Writer).(stored.Room).String(), "ROOM_"))
}
