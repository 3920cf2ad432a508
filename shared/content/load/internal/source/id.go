package source

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// WorldID is the only definition at the top of the content folder.
const WorldID = "world"

var (
	validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)
	notInID = regexp.MustCompile(`[^a-z0-9]+`)
)

// CheckID explains why text cannot be an id, or returns nil.
func CheckID(text string) error {
	if validID.MatchString(text) {
		return nil
	}
	const rule = "an id is 1 to 64 lower-case letters, digits, _ and -"
	if mended := strings.Trim(notInID.ReplaceAllString(strings.ToLower(text), "_"), "_"); validID.MatchString(mended) {
		return fmt.Errorf("%s is not a valid id: %s, such as %q", yamlfile.Quote(text), rule, mended)
	}
	return fmt.Errorf("%s is not a valid id: %s", yamlfile.Quote(text), rule)
}

// SortedKeys lists ids or slots in order, so that the same files give the same result.
func SortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }
