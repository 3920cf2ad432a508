package world

import (
	"slices"
	"strings"
)

// keywords returns the words that select e.
func (e *Entity) keywords() []string {
	if e.IsMob() && len(e.Template.Keywords) > 0 {
		return e.Template.Keywords
	}
	return strings.Fields(e.Name)
}

// AnswersTo reports whether typed is e's name or template id, or words that are
// all keywords of e's. With loosely, their beginnings will do.
func (e *Entity) AnswersTo(typed string, loosely bool) bool {
	if strings.EqualFold(typed, e.Name) || e.Template != nil && strings.EqualFold(typed, string(e.Template.ID)) {
		return true
	}
	for _, word := range strings.Fields(strings.ToLower(typed)) {
		if !slices.ContainsFunc(e.keywords(), func(keyword string) bool {
			return strings.EqualFold(keyword, word) || loosely && strings.HasPrefix(strings.ToLower(keyword), word)
		}) {
			return false
		}
	}
	return true
}
