package source

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// Problem is a mistake in a file. Line and Column count from 1; a problem with a
// whole file is at 1:1.
type Problem struct {
	File         string
	Line, Column int
	Message      string
	// A Warning does not stop the content from loading.
	Warning bool
}

// String returns one line, "file:line:column: message", with "warning: " before
// a warning's message.
func (p Problem) String() string {
	severity := ""
	if p.Warning {
		severity = "warning: "
	}
	return printable(fmt.Sprintf("%s:%d:%d: %s%s", p.File, p.Line, p.Column, severity, p.Message))
}

// excuse ends the message of an error that has been made a warning.
const excuse = "; until that is mended, "

// Excuse returns an error as a warning that says what is done instead.
func Excuse(p Problem, instead string) Problem {
	p.Message, p.Warning = p.Message+excuse+instead, true
	return p
}

// Excused reports whether p is a warning only because the first release loaded such a folder.
func (p Problem) Excused() bool { return p.Warning && strings.Contains(p.Message, excuse) }

// Key returns the key that a problem lies in, such as "rules[0].mob", given the
// bytes of its File. It is empty for a problem with the whole file.
func (p Problem) Key(file []byte) string {
	node, _ := yamlfile.Parse(p.File, file)
	reached := func(at yamlfile.Position) bool { return at.Line < p.Line || at.Line == p.Line && at.Column <= p.Column }
	key := ""
	for node != nil {
		var inner *yamlfile.Node
		step := ""
		for _, entry := range node.Entries {
			if reached(entry.At) {
				inner, step = entry.Value, "."+entry.Key
			}
		}
		for i, item := range node.Items {
			if reached(item.At) {
				inner, step = item, fmt.Sprintf("[%d]", i)
			}
		}
		node, key = inner, key+step
	}
	return strings.TrimPrefix(key, ".")
}

// printable keeps a file's name or text from breaking a line or steering a terminal.
func printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Problems is sorted by file and position.
type Problems []Problem

// HasErrors reports whether any problem is more than a warning.
func (ps Problems) HasErrors() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}

// FirstError takes problems of which at least one is an error.
func FirstError(ps Problems) Problem {
	ps = Sorted(ps)
	return ps[slices.IndexFunc(ps, func(p Problem) bool { return !p.Warning })]
}

// Sorted returns a copy without repeats, which come from a tileset that several maps share.
func Sorted(ps Problems) Problems {
	ps = slices.Clone(ps)
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(ps)
}

// Report collects problems.
type Report struct{ Problems Problems }

// Errorf adds an error.
func (r *Report) Errorf(at yamlfile.Position, format string, args ...any) {
	r.Problems = append(r.Problems, Problem{at.File, at.Line, at.Column, fmt.Sprintf(format, args...), false})
}

// Warnf adds a warning.
func (r *Report) Warnf(at yamlfile.Position, format string, args ...any) {
	r.Problems = append(r.Problems, Problem{at.File, at.Line, at.Column, fmt.Sprintf(format, args...), true})
}

// Add adds errors.
func (r *Report) Add(problems ...yamlfile.Problem) {
	for _, p := range problems {
		r.Errorf(p.At, "%s", p.Message)
	}
}
