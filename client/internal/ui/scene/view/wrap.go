package view

import (
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
)

// Wrap breaks speech into at most maxLines lines of width columns, between
// words where it can. What does not fit ends in an ellipsis.
func Wrap(s string, width, maxLines int) []string {
	if s = strings.Join(strings.Fields(s), " "); s == "" {
		return nil
	}
	return typeset.Wrap(typeset.Isolate(s), maxLines, func(line string) bool { return typeset.Columns(line) <= width })
}
