package pet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// maxName is in characters.
const maxName = 20

// cleanName returns a name as it is stored, or why it is not one.
func cleanName(name string) (string, error) {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return "", notice.PetNameUnprintable
	}
	name = tidy(name)
	if n := utf8.RuneCountInString(name); n < 1 || n > maxName {
		return "", notice.PetNameLength(maxName)
	}
	return name, nil
}

// tidy composes accents and drops spare spaces, so that names that look the same are.
func tidy(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }

func folded(name string) string { return cases.Fold().String(tidy(name)) }

func sameName(a, b string) bool { return folded(a) == folded(b) }

// Called reports whether typed is a pet's name, with or without quotes.
func Called(p *world.Pet, typed string) bool {
	return sameName(p.Name, typed) || sameName(p.Name, words.Join(typed))
}

// defaultName makes a species' name, which can be anything, fit for a pet.
func defaultName(species string) string {
	name, err := cleanName(shorten(tidy(species), maxName))
	if err != nil {
		return notice.NamelessPet.Text()
	}
	return name
}

func shorten(name string, characters int) string {
	runes := []rune(name)
	return strings.TrimSpace(string(runes[:min(len(runes), characters)]))
}

// named returns the pet with a name in any letter case, or nil.
func named(pets []*world.Pet, name string) *world.Pet {
	name = folded(name)
	for _, p := range pets {
		if folded(p.Name) == name {
			return p
		}
	}
	return nil
}

// kept returns the pets of an owner's roster and stable, of which no two share a name.
func (m *Manager) kept(owner *world.Entity) []*world.Pet {
	return slices.Concat(m.Of(owner).Pets, m.Stabled(owner))
}

// UniqueName numbers a name that a pet of an owner's roster or stable has.
func (m *Manager) UniqueName(owner *world.Entity, base string) string {
	taken := map[string]bool{}
	for _, p := range m.kept(owner) {
		taken[folded(p.Name)] = true
	}
	name := base
	for n := 2; taken[folded(name)]; n++ {
		suffix := " " + strconv.Itoa(n)
		name = shorten(base, maxName-len(suffix)) + suffix
	}
	return name
}
