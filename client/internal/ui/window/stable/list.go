// Package stable draws a keeper's tabs, the stable and the eggs in the pets window, and a hatching.
package stable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	rowPitch  = 52
	barHeight = 26
	maxSearch = 40
)

// ordering is one way to sort pets. Those that it finds equal stay newest first.
type ordering struct {
	name    string
	compare func(a, b protocol.Pet) int
}

var orderings = [...]ordering{
	{"Newest", func(_, _ protocol.Pet) int { return 0 }},
	{"Name", func(a, b protocol.Pet) int { return compareNames(a.Name, b.Name) }},
	{"Level", func(a, b protocol.Pet) int { return cmp.Compare(b.Level, a.Level) }},
	{"Species", func(a, b protocol.Pet) int { return cmp.Compare(a.SpeciesName, b.SpeciesName) }},
	{"Element", func(a, b protocol.Pet) int { return cmp.Compare(a.Element, b.Element) }},
	{"Fertility", func(a, b protocol.Pet) int { return cmp.Compare(b.Fertility, a.Fertility) }},
}

// compareNames puts "Goat 2" before "Goat 10".
func compareNames(a, b string) int {
	stem := func(name string) string { return strings.ToLower(strings.TrimRight(name, "0123456789")) }
	return cmp.Or(cmp.Compare(stem(a), stem(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// List is pets that can be searched and sorted. Its zero value is ready.
type List struct {
	search kit.Field
	order  int
	scroll kit.Scroll
	// found is the result for query, which is too slow to work out for every frame.
	found []protocol.Pet
	query query
}

type query struct {
	from    []protocol.Pet
	search  string
	order   int
	catalog *content.Public
}

// find draws the search and the sorting in r, and returns the pets that they give.
func (l *List) find(c kit.Canvas, r gmath.Rect, pets []protocol.Pet, v *desk.View) []protocol.Pet {
	const sortWidth = 116
	l.search.Placeholder, l.search.Limit = "Name, species, element or quirk", maxSearch
	if c.TextField("search", kit.Box(r.Min.X, r.Min.Y, r.Width()-sortWidth-6, r.Height()), &l.search) {
		c.Blur()
	}
	sort := kit.Box(r.Max.X-sortWidth, r.Min.Y, sortWidth, r.Height())
	if c.ButtonFace("sort", sort, kit.Ordinary).Clicked {
		l.order = (l.order + 1) % len(orderings)
	}
	c.ButtonLabel("Sort: "+orderings[l.order].name, sort, kit.Ordinary)

	was, search := l.query, l.search.Text()
	if search != was.search || l.order != was.order {
		l.scroll = kit.Scroll{}
	} else if was.catalog == v.Catalog && slices.Equal(was.from, pets) {
		return l.found
	}
	l.query = query{slices.Clone(pets), search, l.order, v.Catalog}
	l.found = slices.DeleteFunc(slices.Clone(pets), func(p protocol.Pet) bool { return !p.Matches(search, v.Catalog.Elements, v.Catalog.Quirks) })
	slices.Reverse(l.found)
	slices.SortStableFunc(l.found, orderings[l.order].compare)
	return l.found
}

// rowDrawer draws a pet's row from the canvas's origin.
type rowDrawer func(c kit.Canvas, row gmath.Rect, pet protocol.Pet)

// draw shows a search above some pets. With none at all it shows a title and advice.
func (l *List) draw(c kit.Canvas, r gmath.Rect, pets []protocol.Pet, title, advice string, v *desk.View, drawRow rowDrawer) {
	found := l.find(c, kit.Box(r.Min.X, r.Min.Y, r.Width()-kit.ScrollbarWidth, barHeight), pets, v)
	r.Min.Y += barHeight + 6
	switch {
	case len(pets) == 0:
		desk.DrawEmpty(c, r, "icons/pets.svg", title, advice)
	case len(found) == 0:
		desk.DrawEmpty(c, r, "icons/pets.svg", "No pet matches", "Try part of a name, a species, an element or a quirk, or “shimmering”.")
	default:
		drawRows(c, r, found, &l.scroll, drawRow)
	}
}

// drawRows draws only those that are in view. Each is named by its place, as "list.0".
func drawRows(c kit.Canvas, r gmath.Rect, pets []protocol.Pet, scroll *kit.Scroll, drawRow rowDrawer) {
	list := c.ScrollArea("list", r, float64(len(pets))*rowPitch, scroll)
	for i := int(scroll.Offset / rowPitch); i < len(pets) && float64(i)*rowPitch < scroll.Offset+r.Height(); i++ {
		row := list.Named(fmt.Sprint(i)).About(string(pets[i].ID)).At(gmath.Vec{Y: float64(i) * rowPitch}, 1)
		drawRow(row, kit.Box(0, 0, r.Width()-kit.ScrollbarWidth, rowPitch-4), pets[i])
	}
}

// drawPet fills a row, and leaves room at its right for buttons. The row is the control "row".
func drawPet(c kit.Canvas, row gmath.Rect, room float64, pet protocol.Pet, v *desk.View) {
	const left = 54
	desk.DrawWell(c, row)
	c.StyledTooltip(c.Region("row", row), func() []kit.TipLine { return petTip(pet, v) })
	desk.DrawPetPortrait(c, kit.Box(5, 4, 40, 40), pet, v)
	if pet.Shimmering {
		hud.DrawShimmerMark(c, kit.Box(2, 2, 15, 15))
	}
	width := row.Width() - left - room - 6
	line, note, tint := kit.Box(left, 4, width, 19), fmt.Sprint("Lv ", pet.Level, " ", pet.SpeciesName), kit.Muted
	if pet.Status == protocol.PetDead || pet.Status == protocol.PetDormant {
		note, tint = desk.StatusOf(pet)
	}
	line.Min.X += 8 + c.Label(pet.Name, kit.Box(left, 4, width-40, 19), kit.Style{Bold: true})
	c.Label(note, line, kit.Style{Size: kit.SmallSize, Color: tint})
	hud.DrawQuirks(c, kit.Box(left, 25, width-desk.FertilityWidth-4, 18), pet.Quirks, v.View)
	desk.DrawFertility(c, gmath.Vec{X: left + width - desk.FertilityWidth, Y: 25}, pet)
}

func petTip(pet protocol.Pet, v *desk.View) []kit.TipLine {
	kind := fmt.Sprint("Level ", pet.Level, " ", pet.SpeciesName)
	if element := v.Catalog.Elements[pet.Element]; element != nil {
		kind += " · " + element.Name
	}
	if pet.Shimmering {
		kind += " · Shimmering"
	}
	return append([]kit.TipLine{
		{Text: pet.Name, Style: kit.Style{Size: kit.HeadingSize, Bold: true}},
		{Text: kind, Style: kit.Style{Color: kit.Muted}},
		{Text: fmt.Sprintf("%d / %d health", pet.HP, pet.MaxHP), Style: kit.Style{Color: kit.Leaf}},
	}, desk.LineageTip(pet)...)
}

func stableCaption(v *desk.View) string {
	return fmt.Sprintf("Stable · %d of %d", len(v.Stable.Pets), v.Catalog.Rules.StableCapacity)
}

// Draw shows the stable to a player who is away from the keepers.
func (l *List) Draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	desk.DrawCaption(c, stableCaption(v)+" · store and fetch at a keeper, who is marked with a horseshoe", kit.Box(0, 0, size.X, 18))
	l.draw(c, kit.Box(0, 22, size.X, size.Y-22), v.Stable.Pets, "Your stable is empty", "A keeper looks after the pets that your roster has no room for.", v,
		func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) { drawPet(c, row, 0, pet, v) })
}
