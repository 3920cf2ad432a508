package script

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	exprfile "github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

const (
	maxConditionBytes = 2000
	// maxConditionSteps counts a part each time that it is run: a < b < c runs b twice.
	maxConditionSteps = 500
)

// compiled is safe for concurrent use, since each run gets its own machine.
type compiled struct {
	program *vm.Program
	// names lists what it reads.
	names []string
}

// NamesIn lists the names that a condition reads.
func NamesIn(condition content.Condition) []string {
	test, _ := condition.Test.(compiled)
	return test.names
}

// Holds takes an error, such as a remainder by 0, as false.
func (c compiled) Holds(s *content.Subject) bool {
	result, err := expr.Run(c.program, s)
	return err == nil && result == true
}

// ReadCondition compiles a condition, and adds what it mentions to s.
func ReadCondition(s *defs.Set, n *yamlfile.Node) (content.Condition, []yamlfile.Problem) {
	r := conditionReader{node: n}
	condition := content.Condition{Source: strings.TrimSpace(n.Text)}
	switch {
	case n.Kind == yamlfile.List || n.Kind == yamlfile.Mapping:
		r.fail(0, `expected one expression; join several with "and", and put quotes around one that has a colon`)
	case len(n.Text) > maxConditionBytes:
		r.fail(0, fmt.Sprintf("it is longer than the limit of %d bytes", maxConditionBytes))
	case condition.Source != "":
		condition.Test = r.compile()
	}
	if r.problems != nil {
		return content.Condition{}, r.problems
	}
	s.Mentions = append(s.Mentions, r.mentions...)
	return condition, nil
}

// conditionReader reads one condition, up to its first problem.
type conditionReader struct {
	node     *yamlfile.Node
	steps    int
	names    []string
	mentions []defs.Mention
	problems []yamlfile.Problem
}

// place takes an offset in runes, as expr counts them.
func (r *conditionReader) place(offset int) yamlfile.Position {
	runes := []rune(r.node.Text)
	return r.node.TextPosition(len(string(runes[:min(max(offset, 0), len(runes))])))
}

func (r *conditionReader) fail(offset int, message string) {
	if r.problems == nil {
		r.problems = []yamlfile.Problem{{At: r.place(offset), Message: message}}
	}
}

func (r *conditionReader) compile() compiled {
	tree, err := parser.Parse(r.node.Text)
	if err != nil {
		r.explain(err)
		return compiled{}
	}
	if r.vet(tree.Node); r.problems != nil {
		return compiled{}
	}
	program, err := expr.Compile(r.node.Text, expr.Env(&content.Subject{}), expr.DisableAllBuiltins(), expr.AsBool(), expr.WarnOnAny())
	if err != nil {
		r.explain(err)
	}
	return compiled{program, r.names}
}

func (r *conditionReader) explain(err error) {
	located, ok := errors.AsType[*exprfile.Error](err)
	switch {
	case !ok:
		r.fail(0, fmt.Sprintf("it must be true or false, as level >= 5 is (%.120v)", err))
	case strings.Contains(located.Message, `Operator("=")`):
		r.fail(located.From, "write == to compare")
	case strings.Contains(located.Message, "EOF"):
		r.fail(located.From, "the expression stops too soon")
	default:
		r.fail(located.From, fmt.Sprintf("%.160s", located.Message))
	}
}

// vet admits only the parts whose cost is fixed.
func (r *conditionReader) vet(nodes ...ast.Node) {
	const plainOnly = " cannot be used; a condition has only names, values, lists and operators"
	for _, node := range nodes {
		if r.steps++; r.steps > maxConditionSteps {
			r.fail(0, fmt.Sprintf("it has more than the limit of %d parts", maxConditionSteps))
			return
		}
		switch n := node.(type) {
		case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.StringNode:
		case *ast.IdentifierNode:
			r.vetName(n)
		case *ast.UnaryNode:
			r.vet(n.Node)
		case *ast.ArrayNode:
			r.vet(n.Nodes...)
		case *ast.ConditionalNode:
			r.vet(n.Cond, n.Exp1, n.Exp2)
		case *ast.CallNode:
			r.vet(n.Callee)
			r.vet(n.Arguments...)
			r.note(n.Callee, n.Arguments...)
		case *ast.BinaryNode:
			if n.Operator == ".." || n.Operator == "matches" {
				r.fail(n.Location().From, yamlfile.Quote(n.Operator)+plainOnly)
			}
			r.vet(n.Left, n.Right)
			r.noteComparison(n)
		case *ast.BuiltinNode:
			r.fail(n.Location().From, fmt.Sprintf("unknown function %q%s", n.Name, yamlfile.Hint(n.Name, subjectNames())))
		default:
			r.fail(n.Location().From, "this"+plainOnly)
		}
	}
}

func subjectNames() []string {
	var names []string
	for f := range reflect.TypeFor[content.Subject]().Fields() {
		names = append(names, f.Tag.Get("expr"))
	}
	return names
}

func (r *conditionReader) vetName(n *ast.IdentifierNode) {
	names := subjectNames()
	if slices.Contains(names, n.Value) {
		r.names = append(r.names, n.Value)
		return
	}
	hint := yamlfile.Hint(n.Value, names)
	if _, near := suggest.Written(n.Value, names); !near {
		hint = "; put quotes around an id, or" + hint[1:]
	}
	r.fail(n.Location().From, "unknown name "+yamlfile.Quote(n.Value)+hint)
}

func (r *conditionReader) noteComparison(n *ast.BinaryNode) {
	if list, ok := n.Right.(*ast.ArrayNode); ok && n.Operator == "in" {
		r.note(n.Left, list.Nodes...)
	} else if n.Operator == "==" || n.Operator == "!=" {
		r.note(n.Left, n.Right)
		r.note(n.Right, n.Left)
	}
}

func (r *conditionReader) note(name ast.Node, values ...ast.Node) {
	identifier, named := name.(*ast.IdentifierNode)
	for _, value := range values {
		if text, ok := value.(*ast.StringNode); ok && named {
			r.mentions = append(r.mentions, defs.Mention{Name: identifier.Value, Text: text.Value, At: r.place(text.Location().From)})
		}
	}
}
