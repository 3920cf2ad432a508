package dom

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// Declaration is a property with a value that is not checked yet.
type Declaration struct {
	Property, Value string
	// Attribute is set if it was written as one, and not as CSS.
	Attribute bool
	important bool
}

// rule has one selector of a list.
type rule struct {
	selector     string
	declarations []Declaration
}

type token struct {
	kind css.TokenType
	text string
}

type tokens []token

// tokenize leaves out comments.
func tokenize(text string) (all tokens) {
	lexer := css.NewLexer(parse.NewInputString(text))
	for {
		switch kind, data := lexer.Next(); kind {
		case css.ErrorToken:
			return all
		case css.CommentToken, css.CDOToken, css.CDCToken:
		default:
			all = append(all, token{kind, string(data)})
		}
	}
}

func (ts tokens) String() string {
	var b strings.Builder
	for _, t := range ts {
		b.WriteString(t.text)
	}
	return strings.TrimSpace(b.String())
}

// cut splits at the first token of one of the kinds that is outside all brackets.
func (ts tokens) cut(kinds ...css.TokenType) (before tokens, found css.TokenType, after tokens) {
	depth := 0
	for i, t := range ts {
		if depth == 0 && slices.Contains(kinds, t.kind) {
			return ts[:i], t.kind, ts[i+1:]
		}
		switch t.kind {
		case css.LeftBraceToken, css.LeftBracketToken, css.LeftParenthesisToken, css.FunctionToken:
			depth++
		case css.RightBraceToken, css.RightBracketToken, css.RightParenthesisToken:
			depth = max(depth-1, 0)
		}
	}
	return ts, css.ErrorToken, nil
}

func (ts tokens) declarations() (list []Declaration) {
	for len(ts) > 0 {
		var one tokens
		one, _, ts = ts.cut(css.SemicolonToken)
		name, _, value := one.cut(css.ColonToken)
		d := Declaration{Property: name.String(), Value: value.String()}
		if !strings.HasPrefix(d.Property, "--") {
			d.Property = strings.ToLower(d.Property)
		}
		if at := strings.LastIndexByte(d.Value, '!'); at >= 0 && strings.EqualFold(strings.TrimSpace(d.Value[at+1:]), "important") {
			d.Value, d.important = strings.TrimSpace(d.Value[:at]), true
		}
		if d.Value != "" {
			list = append(list, d)
		}
	}
	return list
}

// screens are the media queries that hold for a picture in the game, without their spaces.
var screens = []string{"", "all", "screen", "onlyscreen", "(prefers-color-scheme:light)"}

func forScreens(queries string) bool {
	return slices.ContainsFunc(strings.Split(strings.Join(strings.Fields(strings.ToLower(queries)), ""), ","), func(query string) bool {
		return slices.Contains(screens, query)
	})
}

// rules reads a style sheet, and reports whether it imports another.
func (ts tokens) rules(depth int) (rules []rule, imports bool) {
	for len(ts) > 0 && depth < maxDepth {
		var head, block tokens
		var found css.TokenType
		if head, found, ts = ts.cut(css.LeftBraceToken, css.SemicolonToken); found == css.LeftBraceToken {
			block, _, ts = ts.cut(css.RightBraceToken)
		}
		prelude := strings.ToLower(head.String())
		if queries, isMedia := strings.CutPrefix(prelude, "@media"); isMedia && forScreens(queries) {
			inner, _ := block.rules(depth + 1)
			rules = append(rules, inner...)
		}
		if strings.HasPrefix(prelude, "@") {
			imports = imports || strings.HasPrefix(prelude, "@import") && !strings.Contains(prelude, "font")
			continue
		}
		for declarations := block.declarations(); len(head) > 0 && len(declarations) > 0; {
			var selector tokens
			selector, _, head = head.cut(css.CommaToken)
			rules = append(rules, rule{selector.String(), declarations})
		}
	}
	return rules, imports
}
