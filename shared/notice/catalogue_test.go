package notice

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// made returns how many arguments each notice is made with, from the source.
func made(t *testing.T) map[ID]int {
	arguments := map[ID]int{"several": 2}
	files, _ := filepath.Glob("*.go")
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if ok && slices.Contains([]string{"info", "refusal", "reward", "taming", "combat", "phrase"}, fmt.Sprint(call.Fun)) {
				arguments[ID(strings.Trim(call.Args[0].(*ast.BasicLit).Value, `"`))] = len(call.Args) - 1
			}
		}
	}
	return arguments
}

func TestTheCatalogueWordsEveryNoticeWithAllItsArguments(t *testing.T) {
	arguments := made(t)
	for id := range arguments {
		if _, worded := english[id]; !worded {
			t.Errorf("%s has no wording", id)
		}
	}
	for _, catalogue := range []map[ID]string{english, englishForOne} {
		for id, wording := range catalogue {
			n, used := arguments[id]
			if verbs := strings.Count(strings.ReplaceAll(wording, "%%", ""), "%"); !used || wording != "" && verbs != n {
				t.Errorf("%s: used is %t, with %d arguments for %q", id, used, n, wording)
			}
		}
	}
}

func TestACountChoosesTheSingular(t *testing.T) {
	for n, want := range map[int]string{1: "it holds 1 pet.", 12: "it holds 12 pets."} {
		if got := RosterFull(n).Text(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}
