package window

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// fieldGuide is a grid of every species, and beside it a page on the chosen one, or the rewards.
type fieldGuide struct {
	grid, page kit.Scroll
	chosen     content.EntityID
	panes      desk.Panes
	rewards    bool

	search  kit.Field
	element content.ElementID
	missing bool
}

type species = replica.GuidePage

// keyOf tells pages apart, since two wild creatures may be tamed as one form.
func keyOf(s species) content.EntityID { return cmp.Or(s.Mob, s.Form) }

func titleOf(s species) string {
	if s.Seen {
		return s.Name
	}
	return "Not seen yet"
}

func (g *fieldGuide) draw(c kit.Canvas, r gmath.Rect, v *desk.View) {
	all := v.GuidePages()
	if len(all) == 0 {
		desk.DrawEmpty(c, r, "icons/pets.svg", "An empty book", "Nothing in this world can be tamed.")
		return
	}
	const gridWidth, leastPage = 272, 270
	chosen := max(0, slices.IndexFunc(all, func(s species) bool { return keyOf(s) == g.chosen }))
	g.chosen, g.rewards = keyOf(all[chosen]), g.rewards && g.panes.Details && len(v.Collection.Milestones) > 0
	col := kit.NewColumn(r, 6)
	if !g.panes.Details || g.panes.BothFit(r, gridWidth, leastPage) {
		g.drawBars(c, col, all, v)
	}
	grid, page := g.panes.Lay(c, col.Rest(), gridWidth, leastPage, "All species")
	if !grid.IsEmpty() {
		g.drawGrid(c, grid, slices.DeleteFunc(slices.Clone(all), func(s species) bool { return !g.lets(s, v) }), v)
	}
	if page.IsEmpty() {
		return
	}
	c.Page("page", page, 0, &g.page, func(c kit.Canvas, col *kit.Column) {
		if c = c.Named("page"); g.rewards {
			drawMilestones(c, col, v)
		} else {
			(&speciesPage{c: c, col: col, v: v, all: all, turn: g.turnTo}).draw(chosen)
		}
	})
}

func (g *fieldGuide) turnTo(s species) {
	g.chosen, g.page, g.rewards, g.panes.Details = keyOf(s), kit.Scroll{}, false, true
}

// drawBars takes the filters from the top of a column, and the tallies from its bottom.
func (g *fieldGuide) drawBars(c kit.Canvas, col *kit.Column, all []species, v *desk.View) {
	filters := col.Row(c.Target(26), 6)
	// A phone keeps its footer low, and has the button above.
	var footer *kit.Row
	holder := filters
	if c.Compact() {
		footer = kit.NewRow(col.Last(20), 6)
	} else {
		footer = kit.NewRow(col.Last(c.Target(26)), 6)
		holder = footer
	}
	if len(v.Collection.Milestones) > 0 {
		g.drawRewardsButton(c, holder.Last(c.ButtonWidth("Rewards (00)")-8), v)
	}
	g.drawFilters(c, filters, col, v)
	drawTallies(c, kit.Middle(footer.Rest(), footer.Rest().Width(), 20), all)
}

// lets searches what the page tells: where it lives, and its name once it is seen.
func (g *fieldGuide) lets(s species, v *desk.View) bool {
	if g.missing && s.Owned() || v.Catalog.Elements[g.element] != nil && v.Catalog.Entities[s.Form].Element != g.element {
		return false
	}
	typed := strings.ToLower(strings.TrimSpace(g.search.Text()))
	return typed == "" || strings.Contains(strings.ToLower(titleOf(s)+"\n"+homesOf(s)), typed)
}

// drawFilters fills a row. Elements that it has no room for go in the column below.
func (g *fieldGuide) drawFilters(c kit.Canvas, row *kit.Row, below *kit.Column, v *desk.View) {
	const leastField, roomyField = 80, 200
	changed := c.Checkbox("missing", "Not owned", row.Last(104), &g.missing)
	elements, side := slices.Sorted(maps.Keys(v.Catalog.Elements)), c.Target(30)
	var cells []gmath.Rect
	if width := side * float64(len(elements)); row.Rest().Width() >= leastField+width {
		cells = kit.NewRow(row.Last(width), 0).Even(len(elements))
	} else {
		cells = below.Grid(len(elements), max(side, below.Width()/float64(len(elements)+1)+1), side, 0)
	}
	before := g.search.Text()
	if g.search.Placeholder, g.search.Limit = "Search", 40; row.Rest().Width() >= roomyField {
		g.search.Placeholder = "Search by name or place"
	}
	if c.TextField("search", row.Rest(), &g.search) {
		c.Blur()
	}
	changed = changed || before != g.search.Text()
	for i, id := range elements {
		r := kit.Middle(cells[i], 0.85*side, 0.85*side)
		response, badge := c.Clickable("element."+string(id), cells[i]), c
		if response.Clicked && g.element == id {
			g.element, changed = "", true
		} else if response.Clicked {
			g.element, changed = id, true
		}
		if g.element == id {
			c.Fill(kit.Inset(r, -1), r.Height(), kit.Gold)
		} else if g.element != "" && !response.Hovered {
			badge = c.Faded(0.4)
		}
		depict.ElementBadge(badge, kit.Inset(r, 1), v.Catalog.Elements[id])
		c.Tooltip(response, "Only "+v.Catalog.Elements[id].Name)
	}
	if changed {
		g.grid = kit.Scroll{}
	}
}

// drawGrid draws only the rows in and next to the view, so that a large guide fetches few pictures.
func (g *fieldGuide) drawGrid(c kit.Canvas, r gmath.Rect, shown []species, v *desk.View) {
	if len(shown) == 0 {
		c.Label("No species fits.", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	const side = 64
	c.Page("grid", r, 0, &g.grid, func(c kit.Canvas, col *kit.Column) {
		for i, tile := range col.Squares(len(shown), side, 4) {
			if s := shown[i]; g.grid.Near(tile, r.Height()) && drawSpeciesTile(c.Named("grid"), tile, s, keyOf(s) == g.chosen && !g.rewards, v) {
				g.turnTo(s)
			}
		}
	})
}

func drawTallies(c kit.Canvas, row gmath.Rect, all []species) {
	cells := kit.NewRow(row, 6).Split(5, 5.5, 7.5)
	tally := func(r gmath.Rect, tint color.NRGBA, what string, counts func(species) bool) {
		n := len(slices.DeleteFunc(slices.Clone(all), func(s species) bool { return !counts(s) }))
		c.Bar(r, float64(n)/float64(len(all)), tint, fmt.Sprintf("%s %d of %d", what, n, len(all)))
	}
	tally(cells[0], kit.Mana, "Seen", func(s species) bool { return s.Seen })
	tally(cells[1], kit.Jade, "Owned", species.Owned)
	tally(cells[2], kit.Violet, "Shimmering", func(s species) bool { return s.Shimmering })
}

func (g *fieldGuide) drawRewardsButton(c kit.Canvas, r gmath.Rect, v *desk.View) {
	label, emphasis := "Rewards", kit.Ordinary
	if waiting := rewardsWaiting(v); g.rewards {
		label = "Back"
	} else if waiting > 0 {
		label, emphasis = fmt.Sprintf("Rewards (%d)", waiting), kit.Main
	}
	if c.Button("rewards", label, r, emphasis) {
		g.rewards, g.page, g.panes.Details = !g.rewards, kit.Scroll{}, !g.rewards
	}
}

func drawSpeciesTile(c kit.Canvas, r gmath.Rect, s species, chosen bool, v *desk.View) (clicked bool) {
	response := c.Clickable(string(keyOf(s)), r)
	drawSpecies(c, r, s, s.Shimmering, v)
	if chosen {
		c.Outline(r, 8, 2, kit.Gold)
	} else if response.Hovered {
		c.Fill(r, 8, kit.Alpha(kit.White, 0.1))
	}
	if corner := kit.Box(r.Min.X+3, r.Min.Y+3, 14, 14); s.Rare || s.Bond {
		c.Icon("marks/spark.svg", corner, kit.Gold)
	} else if s.From != "" {
		c.Icon("icons/evolve.svg", kit.Inset(corner, 1), kit.Gold)
	}
	depict.ElementBadge(c, kit.Box(r.Max.X-18, r.Min.Y+3, 15, 15), depict.ElementOf(s.Form, v.Catalog))
	if s.Plain {
		c.Icon("marks/heart.svg", kit.Box(r.Max.X-20, r.Max.Y-20, 18, 18), kit.Teal)
	}
	if s.Shimmering {
		depict.ShimmerMark(c, kit.Box(r.Min.X+2, r.Max.Y-20, 18, 18))
	}
	c.Tooltip(response, titleOf(s))
	return response.Clicked
}

// drawSpecies draws a silhouette until the creature is seen, and then draws it dimly until it is owned.
func drawSpecies(c kit.Canvas, r gmath.Rect, s species, shimmering bool, v *desk.View) {
	ground, tint := kit.Alpha(kit.Plum, 0.7), kit.Alpha(color.NRGBA{A: 255}, 0.7)
	if s.Owned() {
		ground, tint = kit.Edge, kit.White
	} else if s.Seen {
		tint = color.NRGBA{R: 185, G: 180, B: 200, A: 255}
	}
	c.Fill(r, 8, ground)
	c.Picture(c.Art.Figure(art.LookOfEntity(v.Catalog, keyOf(s)).Shimmering(shimmering), c.Pixels(r.Height()-8)), r, tint)
}
