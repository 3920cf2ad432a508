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
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// fieldGuide is a grid of every species, and beside it a page on the chosen one, or the rewards.
type fieldGuide struct {
	grid, page kit.Scroll
	chosen     content.EntityID
	// pageHeight is that of the last frame's page.
	pageHeight float64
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

func (g *fieldGuide) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	all := v.GuidePages()
	if len(all) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/pets.svg", "An empty book", "Nothing in this world can be tamed.")
		return
	}
	const header, footer, width = 32, 32, gridColumns*gridPitch + kit.ScrollbarWidth
	g.drawFilters(c, kit.Box(0, 0, size.X, header-6), v)
	chosen := max(0, slices.IndexFunc(all, func(s species) bool { return keyOf(s) == g.chosen }))
	g.chosen = keyOf(all[chosen])
	height := size.Y - header - footer
	g.drawGrid(c, kit.Box(0, header, width, height), slices.DeleteFunc(slices.Clone(all), func(s species) bool { return !g.lets(s, v) }), v)

	page, inner := c.ScrollArea("page", kit.Box(width+4, header, size.X-width-4, height), g.pageHeight, &g.page), size.X-width-4-kit.ScrollbarWidth
	if g.rewards {
		g.pageHeight = drawMilestones(page, inner, v)
	} else {
		p := speciesPage{c: page, width: inner, v: v, all: all, turn: g.turnTo}
		g.pageHeight = p.draw(chosen)
	}
	g.drawTallies(c, kit.Box(0, size.Y-26, size.X, 26), all, v)
}

func (g *fieldGuide) turnTo(s species) { g.chosen, g.page, g.rewards = keyOf(s), kit.Scroll{}, false }

// lets searches what the page tells: where it lives, and its name once it is seen.
func (g *fieldGuide) lets(s species, v *desk.View) bool {
	if g.missing && s.Owned() || v.Catalog.Elements[g.element] != nil && v.Catalog.Entities[s.Form].Element != g.element {
		return false
	}
	typed := strings.ToLower(strings.TrimSpace(g.search.Text()))
	return typed == "" || strings.Contains(strings.ToLower(titleOf(s)+"\n"+homesOf(s)), typed)
}

func (g *fieldGuide) drawFilters(c kit.Canvas, row gmath.Rect, v *desk.View) {
	const field, tick = gridColumns*gridPitch - 4, 104
	before := g.search.Text()
	g.search.Placeholder, g.search.Limit = "Search by name or place", 40
	if c.TextField("search", kit.Box(0, 0, field, row.Height()), &g.search) {
		c.Blur()
	}
	changed := c.Checkbox("missing", "Not owned", kit.Box(row.Max.X-tick, 0, tick, row.Height()), &g.missing) || before != g.search.Text()
	elements := slices.Sorted(maps.Keys(v.Catalog.Elements))
	pitch := min(row.Height()+4, (row.Width()-field-tick-24)/float64(max(1, len(elements))))
	for i, id := range elements {
		r := kit.Box(field+18+float64(i)*pitch, (row.Height()-pitch+4)/2, pitch-4, pitch-4)
		response, badge := c.Clickable("element."+string(id), r), c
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
		hud.DrawElementBadge(badge, kit.Inset(r, 1), v.Catalog.Elements[id])
		c.Tooltip(response, "Only "+v.Catalog.Elements[id].Name)
	}
	if changed {
		g.grid = kit.Scroll{}
	}
}

const gridColumns, gridPitch = 4, 69

// drawGrid draws only the rows in view, so that a large guide fetches few pictures.
func (g *fieldGuide) drawGrid(c kit.Canvas, r gmath.Rect, shown []species, v *desk.View) {
	if len(shown) == 0 {
		c.Label("No species fits.", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	grid := c.ScrollArea("grid", r, float64((len(shown)+gridColumns-1)/gridColumns*gridPitch), &g.grid)
	for i, s := range shown {
		tile := kit.Box(float64(i%gridColumns*gridPitch), float64(i/gridColumns*gridPitch), gridPitch-4, gridPitch-4)
		if tile.Max.Y < g.grid.Offset || tile.Min.Y > g.grid.Offset+r.Height() {
			continue
		}
		if drawSpeciesTile(grid, tile, s, keyOf(s) == g.chosen && !g.rewards, v) {
			g.turnTo(s)
		}
	}
}

func (g *fieldGuide) drawTallies(c kit.Canvas, row gmath.Rect, all []species, v *desk.View) {
	pitch := (row.Width() + 6) / 4
	tally := func(place float64, tint color.NRGBA, what string, counts func(species) bool) {
		n := len(slices.DeleteFunc(slices.Clone(all), func(s species) bool { return !counts(s) }))
		c.Bar(kit.Box(place*pitch, row.Min.Y+3, pitch-6, 20), float64(n)/float64(len(all)), tint, fmt.Sprintf("%s %d of %d", what, n, len(all)))
	}
	tally(0, kit.Mana, "Seen", func(s species) bool { return s.Seen })
	tally(1, kit.Jade, "Owned", species.Owned)
	tally(2, kit.Violet, "Shimmering", func(s species) bool { return s.Shimmering })
	if len(v.Collection.Milestones) == 0 {
		g.rewards = false
		return
	}
	label, emphasis := "Rewards", kit.Ordinary
	if waiting := rewardsWaiting(v); g.rewards {
		label = "Back to the page"
	} else if waiting > 0 {
		label, emphasis = fmt.Sprintf("Rewards (%d)", waiting), kit.Main
	}
	if c.Button("rewards", label, kit.Box(3*pitch, row.Min.Y, pitch-6, row.Height()), emphasis) {
		g.rewards, g.page = !g.rewards, kit.Scroll{}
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
	hud.DrawElementBadge(c, kit.Box(r.Max.X-18, r.Min.Y+3, 15, 15), hud.ElementOf(s.Form, v.View))
	if s.Plain {
		c.Icon("marks/heart.svg", kit.Box(r.Max.X-20, r.Max.Y-20, 18, 18), kit.Teal)
	}
	if s.Shimmering {
		hud.DrawShimmerMark(c, kit.Box(r.Min.X+2, r.Max.Y-20, 18, 18))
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
