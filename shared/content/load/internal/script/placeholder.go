package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// Placeholder matches anything in braces.
var Placeholder = regexp.MustCompile(`\{[^{}]*\}`)

var placeholders = []string{"{actor}", "{self}", "{they}", "{them}", "{their}"}

// FindPlaceholder explains why speech cannot hold a placeholder, or returns nil.
func FindPlaceholder(written string) error {
	if _, namesKey := ActionIn(written); namesKey || slices.Contains(placeholders, written) {
		return nil
	}
	return fmt.Errorf("unknown placeholder %s%s", yamlfile.Quote(written), yamlfile.Hint(written, placeholders))
}

// ActionIn returns the action of a placeholder that is meant to name a key, however it is spaced.
func ActionIn(written string) (action string, ok bool) {
	kind, action, ok := strings.Cut(strings.Trim(written, "{}"), ":")
	return strings.TrimSpace(action), ok && strings.EqualFold(strings.TrimSpace(kind), "key")
}
