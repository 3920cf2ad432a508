// Package stable draws a keeper's tabs, the stable and the eggs in the pets window, and a hatching.
package stable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	rowHeight = 58
	// leastRow is the width of a row with buttons.
	leastRow  = 340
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
	row := kit.NewRow(r, 6)
	sort := row.Last(c.ButtonWidth("Sort: Element"))
	l.search.Placeholder, l.search.Limit = "Name, species, element or quirk", maxSearch
	if row.Rest().Width() < c.ButtonWidth(l.search.Placeholder) {
		l.search.Placeholder = "Search"
	}
	if c.TextField("search", row.Rest(), &l.search) {
		c.Blur()
	}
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

// rowDrawer draws a pet's row.
type rowDrawer func(c kit.Canvas, row gmath.Rect, pet protocol.Pet)

// draw shows a search above some pets. With none at all it shows a title and advice.
func (l *List) draw(c kit.Canvas, r gmath.Rect, pets []protocol.Pet, title, advice string, v *desk.View, drawRow rowDrawer) {
	col := kit.NewColumn(r, 6)
	found := l.find(c, col.Next(c.Target(26)), pets, v)
	r = col.Rest()
	switch {
	case len(pets) == 0:
		desk.DrawEmpty(c, r, "icons/pets.svg", title, advice)
	case len(found) == 0:
		desk.DrawEmpty(c, r, "icons/pets.svg", "No pet matches", "Try part of a name, a species, an element or a quirk, or “shimmering”.")
	default:
		drawRows(c, r, found, &l.scroll, drawRow)
	}
}

// drawRows draws only those that are in or next to the view. Each is named by its place, as "list.0".
func drawRows(c kit.Canvas, r gmath.Rect, pets []protocol.Pet, scroll *kit.Scroll, drawRow rowDrawer) {
	c.Page("list", r, 0, scroll, func(c kit.Canvas, col *kit.Column) {
		for i, row := range col.Grid(len(pets), leastRow, rowHeight, 4) {
			if scroll.Near(row, r.Height()) {
				drawRow(c.Named(fmt.Sprint("list.", i)).About(string(pets[i].ID)), row, pets[i])
			}
		}
	})
}

// drawPet fills a row, and returns places at its right for buttons of some widths. What they leave is the control "row".
func drawPet(c kit.Canvas, area gmath.Rect, pet protocol.Pet, v *desk.View, widths ...float64) []gmath.Rect {
	desk.DrawWell(c, area)
	row, buttons := kit.NewRow(kit.Pad(area, 6, 0), 6), make([]gmath.Rect, len(widths))
	for i, width := range slices.Backward(widths) {
		buttons[i] = kit.Middle(row.Last(width), width, c.Target(26))
	}
	c.StyledTooltip(c.Region("row", row.Rest()), func() []kit.TipLine { return petTip(pet, v) })
	portrait := kit.Middle(row.Next(40), 40, 40)
	desk.DrawPetPortrait(c, portrait, pet, v)
	if pet.Shimmering {
		depict.ShimmerMark(c, kit.Box(portrait.Min.X-3, portrait.Min.Y-2, 15, 15))
	}
	note, tint := fmt.Sprint("Lv ", pet.Level, " ", pet.SpeciesName), kit.Muted
	if pet.Status == protocol.PetDead || pet.Status == protocol.PetDormant {
		note, tint = desk.StatusOf(pet)
	}
	lines, small := kit.NewColumn(kit.Pad(row.Rest(), 0, 3), 0), kit.Style{Size: kit.SmallSize, Color: kit.Lilac}
	c.FittedLabel(pet.Name, lines.Next(18), kit.Style{Bold: true})
	c.FittedLabel(note, lines.Next(16), kit.Style{Size: kit.SmallSize, Color: tint})
	last := lines.Row(18, 2)
	desk.DrawFertility(c, last.Next(desk.FertilityWidth).Min, pet)
	c.Label(desk.QuirksWithin(c, last.Rest().Width(), small, pet, v), last.Rest(), small)
	return buttons
}

func petTip(pet protocol.Pet, v *desk.View) []kit.TipLine {
	return slices.Concat([]kit.TipLine{
		{Text: pet.Name, Style: kit.Style{Size: kit.HeadingSize, Bold: true}},
		{Text: desk.KindOf(pet, v), Style: kit.Style{Color: kit.Muted}},
		{Text: fmt.Sprintf("%d / %d health", pet.HP, pet.MaxHP), Style: kit.Style{Color: kit.Leaf}},
	}, depict.NatureTip(pet.Quirks, false, v.Catalog), desk.LineageTip(pet))
}

var captionStyle = kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted}

func stableCaption(v *desk.View) string {
	return fmt.Sprintf("Stable · %d of %d", len(v.Stable.Pets), v.Catalog.Rules.StableCapacity)
}

// Draw shows the stable to a player who is away from the keepers.
func (l *List) Draw(c kit.Canvas, r gmath.Rect, v *desk.View) {
	col := kit.NewColumn(r, 5)
	c.Text(col, stableCaption(v)+" · store and fetch at a keeper, who is marked with a horseshoe", captionStyle)
	l.draw(c, col.Rest(), v.Stable.Pets, "Your stable is empty", "A keeper looks after the pets that your roster has no room for.", v,
		func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) { drawPet(c, row, pet, v) })
}
