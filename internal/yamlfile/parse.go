package yamlfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// The limits of a file.
const (
	MaxBytes = 1 << 20
	// MaxValues counts an alias as everything that it stands for.
	MaxValues = 10000
	MaxDepth  = 32
)

// Parse reads one document whose top is a Mapping; an empty file is an empty
// one. The Node is nil if the file cannot be read at all.
func Parse(file string, data []byte) (root *Node, problems []Problem) {
	if len(data) > MaxBytes {
		return nil, []Problem{{Start(file), "the file is larger than the limit of 1 MiB"}}
	}
	text, problem := DecodeText(file, data)
	if problem != nil {
		return nil, []Problem{*problem}
	}
	// Text pasted from a web page has no-break spaces, which look like any other.
	text = strings.ReplaceAll(text, "\u00a0", " ")
	if problems := checkIndents(file, text); problems != nil {
		return nil, problems
	}
	// The YAML library panics on some malformed input.
	defer func() {
		if recover() != nil {
			root, problems = nil, []Problem{{Start(file), "this is not valid YAML"}}
		}
	}()
	tokens := meaningful(lexer.Tokenize(text))
	if problem := checkSize(file, tokens); problem != nil {
		return nil, []Problem{*problem}
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return nil, []Problem{syntaxProblem(file, text, err)}
	}
	return onlyDocument(file, text, parsed)
}

// meaningful drops comments, and the second "---" of two in a row, after which
// the parser would silently lose the rest of the file.
func meaningful(tokens token.Tokens) token.Tokens {
	tokens = slices.DeleteFunc(tokens, func(t *token.Token) bool { return t.Type == token.CommentType })
	return slices.CompactFunc(tokens, func(a, b *token.Token) bool {
		return a.Type == token.DocumentHeaderType && b.Type == token.DocumentHeaderType
	})
}

func onlyDocument(file, text string, parsed *ast.File) (*Node, []Problem) {
	c := newConverter(file, text)
	root, found := &Node{Kind: Mapping, At: Start(file)}, false
	for _, doc := range parsed.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); directive || doc.Body == nil {
			continue
		}
		switch node := c.convert(doc.Body, 0); {
		case c.abandoned:
			return nil, c.problems
		case node.Kind == Null:
		case found:
			return nil, append(c.problems, Problem{node.At, "a second document starts here, after ---; a file holds only one"})
		case node.Kind != Mapping:
			return nil, append(c.problems, Problem{node.At, `expected lines of "key: value", with a space after the colon`})
		default:
			root, found = node, true
		}
	}
	return root, c.problems
}

// tabIndent matches a key or a list item indented with a tab.
var tabIndent = regexp.MustCompile(`(?m)^ *(\t)[ \t]*(?:- |[\w"']+:)`)

func checkIndents(file, text string) []Problem {
	// Between braces, as in JSON, indentation means nothing.
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil
	}
	var problems []Problem
	for _, match := range tabIndent.FindAllStringSubmatchIndex(text, 20) {
		problems = append(problems, Problem{positionIn(file, text, match[2]), "this line is indented with a tab; YAML needs spaces"})
	}
	return problems
}

// checkSize runs before the parser, whose time and memory grow with the square
// of a file's depth and of its number of keys.
func checkSize(file string, tokens token.Tokens) *Problem {
	var count, brackets, dashes, line int
	for _, t := range tokens {
		if t.Position.Line != line {
			line, dashes = t.Position.Line, 0
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(brackets-1, 0)
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		}
		if brackets+dashes > MaxDepth {
			return tooDeep(positionOf(file, t))
		}
		// A value takes up to four tokens: key, colon, value and comma.
		if count++; count > 4*MaxValues {
			return tooMany(positionOf(file, t))
		}
	}
	return nil
}

func tooDeep(at Position) *Problem {
	return new(problemf(at, "values are nested deeper than the limit of %d", MaxDepth))
}

func tooMany(at Position) *Problem {
	return new(problemf(at, "the file holds more than the limit of %d values, counting what aliases repeat", MaxValues))
}

var (
	colonInText    = regexp.MustCompile(`^[ -]*\w+: +[^\s"'\[{][^#]*:( |$)`)
	noSpaceAfter   = regexp.MustCompile(`^[ -]*\w+:\S`)
	equalsForColon = regexp.MustCompile(`^[ -]*\w+ *=`)
)

func syntaxProblem(file, text string, err error) Problem {
	var syntax yaml.Error
	if !errors.As(err, &syntax) {
		return problemf(Start(file), "this is not valid YAML: %s", Quote(err.Error()))
	}
	at, hint := positionOf(file, syntax.GetToken()), "check the indentation, quotes and brackets here"
	if lines := strings.Split(text, "\n"); at.Line <= len(lines) {
		switch line := lines[at.Line-1]; {
		case strings.HasPrefix(line, "```"):
			hint = "remove the ``` lines, which belong to the page that this was copied from"
		case colonInText.MatchString(line):
			hint = "put quotes around text that contains a colon"
		case noSpaceAfter.MatchString(line):
			hint = "put a space after the colon"
		case equalsForColon.MatchString(line):
			hint = `write "key: value", with a colon`
		}
	}
	cause, _, _ := strings.Cut(syntax.GetMessage(), "\n")
	return problemf(at, "this is not valid YAML (%.120s); %s", cause, hint)
}

func positionOf(file string, t *token.Token) Position {
	if t == nil || t.Position == nil {
		return Start(file)
	}
	return Position{file, max(t.Position.Line, 1), max(t.Position.Column, 1)}
}
