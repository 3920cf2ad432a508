package svg

import (
	"strings"

	"github.com/wildbond/wildbond/internal/svg/dom"
)

// A value may use this many of CSS's variables, and grow by this much through each.
const maxSubstitutions, maxVariableBytes = 8, 256

// variables holds the custom properties of one element. It is nil while there are none.
type variables struct {
	values map[string]string
	outer  *variables
}

func (v *variables) with(declarations []dom.Declaration) *variables {
	inner := v
	for _, d := range declarations {
		if strings.HasPrefix(d.Property, "--") && len(d.Value) <= maxVariableBytes {
			if inner == v {
				inner = &variables{map[string]string{}, v}
			}
			inner.values[d.Property] = d.Value
		}
	}
	return inner
}

// substitute replaces each "var(--name, fallback)". One that has no value stays, which makes the whole invalid.
func (v *variables) substitute(text string) string {
	for range maxSubstitutions {
		before, rest, found := strings.Cut(text, "var(")
		if !found {
			break
		}
		depth := 1
		end := strings.IndexFunc(rest, func(c rune) bool {
			switch c {
			case '(':
				depth++
			case ')':
				depth--
			}
			return depth == 0
		})
		if end < 0 {
			break
		}
		name, value, known := strings.Cut(rest[:end], ",")
		for scope := v; scope != nil; scope = scope.outer {
			if own, ok := scope.values[strings.TrimSpace(name)]; ok {
				value, known = own, true
				break
			}
		}
		if !known {
			break
		}
		text = before + strings.TrimSpace(value) + rest[end+1:]
	}
	return text
}
