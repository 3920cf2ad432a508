package sim

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// didYouMean returns " Did you mean X?" for the nearest of the choices, or nothing if
// none is near. Of equally near choices it takes the first.
func didYouMean(typed string, choices []string) string {
	best, bestDistance := "", min(len(typed)/2, 3)+1
	for _, choice := range choices {
		if d := levenshtein.ComputeDistance(strings.ToLower(typed), choice); d < bestDistance {
			best, bestDistance = choice, d
		}
	}
	if best == "" {
		return ""
	}
	return " Did you mean " + best + "?"
}
