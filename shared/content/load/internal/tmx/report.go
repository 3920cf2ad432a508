package tmx

import (
	"cmp"
	"fmt"

	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// report gives one line to each cause in a file, however often it comes up.
type report struct {
	*source.Report
	causes map[cause]*repeats
}

type cause struct{ file, name string }

// repeats counts the other places of the problem at index.
type repeats struct {
	index  int
	places map[position]bool
}

// Errorf adds an error, unless the file has one with the same words.
func (r *report) Errorf(at position, format string, args ...any) {
	r.problem("", at, false, format, args...)
}

// Warnf does the same with a warning.
func (r *report) Warnf(at position, format string, args ...any) {
	r.problem("", at, true, format, args...)
}

// problem adds one for a cause, which is its words if it has no name.
func (r *report) problem(name string, at position, warning bool, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	key := cause{at.File, fmt.Sprint(warning, cmp.Or(name, message))}
	if known := r.causes[key]; known != nil {
		known.places[at] = true
		return
	}
	if r.causes == nil {
		r.causes = map[cause]*repeats{}
	}
	r.causes[key] = &repeats{len(r.Problems), map[position]bool{at: true}}
	r.Problems = append(r.Problems, source.Problem{File: at.File, Line: at.Line, Column: at.Column, Message: message, Warning: warning})
}

// countRepeats says in each line how many it stands for. Call it last.
func (r *report) countRepeats() {
	for _, known := range r.causes {
		if len(known.places) > 1 {
			r.Problems[known.index].Message += fmt.Sprintf(" (and %d more like it)", len(known.places)-1)
		}
	}
}
