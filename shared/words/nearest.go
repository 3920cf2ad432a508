package words

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the choice that typed is most likely a slip for. Of equally near ones it takes the first.
func Nearest(typed string, choices []string) (nearest string, ok bool) {
	least := min(len(typed)/2, 3) + 1
	for _, choice := range choices {
		if d := levenshtein.ComputeDistance(strings.ToLower(typed), choice); d < least {
			nearest, least = choice, d
		}
	}
	return nearest, nearest != ""
}
