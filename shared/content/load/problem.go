package load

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

// firstError takes problems of which at least one is an error.
func (ps Problems) firstError() Problem {
	ps = slices.Clone(ps).sorted()
	return ps[slices.IndexFunc(ps, func(p Problem) bool { return !p.Warning })]
}

// sorted also drops repeats, which come from a tileset that several maps share.
func (ps Problems) sorted() Problems {
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(ps)
}

type position = yamlfile.Position

// report collects problems.
type report struct{ problems Problems }

func (r *report) errorf(at position, format string, args ...any) {
	r.problems = append(r.problems, Problem{at.File, at.Line, at.Column, fmt.Sprintf(format, args...), false})
}

func (r *report) warnf(at position, format string, args ...any) {
	r.problems = append(r.problems, Problem{at.File, at.Line, at.Column, fmt.Sprintf(format, args...), true})
}

func (r *report) add(problems ...yamlfile.Problem) {
	for _, p := range problems {
		r.errorf(p.At, "%s", p.Message)
	}
}
