package game

import (
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// Matches reports whether each word of a search is part of the pet's name, species,
// element or quirks, in any letter case. "shimmering" finds those that are.
func (p Pet) Matches(search string, elements content.Elements, quirks content.Quirks) bool {
	terms := []string{p.Name, p.SpeciesName}
	if element := elements[p.Element]; element != nil {
		terms = append(terms, element.Name)
	}
	for _, id := range p.Quirks.IDs() {
		if quirk := quirks[id]; quirk != nil {
			terms = append(terms, quirk.Name)
		}
	}
	if p.Shimmering {
		terms = append(terms, "shimmering")
	}
	text := strings.ToLower(strings.Join(terms, " "))
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
