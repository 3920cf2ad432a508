package window

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

// fieldGuide is a grid of all that can be tamed, and a page on the chosen one.
type fieldGuide struct {
	grid, page kit.Scroll
	chosen     content.EntityID
	// pageHeight is that of the last frame's page.
	pageHeight float64
}

// species is an entry and how well the player knows it.
type species struct {
	content.GuideEntry
	seen, tamed bool
}

func speciesOf(v *desk.View) (all []species) {
	for _, entry := range v.Catalog.Guide {
		tamed := slices.Contains(v.Guide.Tamed, entry.Mob)
		all = append(all, species{entry, tamed || slices.Contains(v.Guide.Seen, entry.Mob), tamed})
	}
	return all
}

func (s species) title() string {
	if s.seen {
		return s.Name
	}
	return "Not seen yet"
}

func (g *fieldGuide) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	all := speciesOf(v)
	if len(all) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/pets.svg", "An empty book", "Nothing in this world can be tamed.")
		return
	}
	const columns, pitch, footer = 4, 69, 24
	const width = columns*pitch + kit.ScrollbarWidth
	chosen := max(0, slices.IndexFunc(all, func(s species) bool { return s.Mob == g.chosen }))
	grid := c.ScrollArea("grid", kit.Box(0, 0, width, size.Y-footer), float64((len(all)+columns-1)/columns*pitch), &g.grid)
	seen, tamed := 0, 0
	for i, s := range all {
		if drawSpeciesTile(grid, kit.Box(float64(i%columns*pitch), float64(i/columns*pitch), pitch-4, pitch-4), s, i == chosen, v) {
			g.chosen, g.page = s.Mob, kit.Scroll{}
		}
		if s.seen {
			seen++
		}
		if s.tamed {
			tamed++
		}
	}
	tally := func(x float64, n int, tint color.NRGBA, what string) {
		c.Bar(kit.Box(x, size.Y-18, 2*pitch-4, 18), float64(n)/float64(len(all)), tint, fmt.Sprintf("%s %d of %d", what, n, len(all)))
	}
	tally(0, seen, kit.Mana, "Seen")
	tally(2*pitch, tamed, kit.Jade, "Tamed")
	page := c.ScrollArea("page", kit.Box(width+4, 0, size.X-width-4, size.Y), g.pageHeight, &g.page)
	g.pageHeight = drawSpeciesPage(page, size.X-width-4-kit.ScrollbarWidth, all[chosen], v)
}

func drawSpeciesTile(c kit.Canvas, r gmath.Rect, s species, chosen bool, v *desk.View) (clicked bool) {
	response := c.Clickable(string(s.Mob), r)
	drawSpecies(c, r, s, v)
	if chosen {
		c.Outline(r, 8, 2, kit.Gold)
	} else if response.Hovered {
		c.Fill(r, 8, kit.Alpha(kit.White, 0.1))
	}
	if s.Rare || s.Bond {
		c.Icon("marks/spark.svg", kit.Box(r.Min.X+3, r.Min.Y+3, 15, 15), kit.Gold)
	}
	if s.tamed {
		c.Icon("marks/heart.svg", kit.Box(r.Max.X-21, r.Max.Y-21, 19, 19), kit.Teal)
	}
	c.Tooltip(response, s.title())
	return response.Clicked
}

// drawSpecies draws the creature, or until it is seen its silhouette.
func drawSpecies(c kit.Canvas, r gmath.Rect, s species, v *desk.View) {
	ground, tint := kit.Alpha(kit.Plum, 0.7), kit.Alpha(color.NRGBA{A: 255}, 0.7)
	if s.seen {
		ground, tint = kit.Edge, kit.White
	}
	c.Fill(r, 8, ground)
	c.Picture(c.Art.Figure(art.LookOfEntity(v.Catalog, s.Mob), c.Pixels(r.Height()-8)), r, tint)
}

// drawSpeciesPage returns its height.
func drawSpeciesPage(c kit.Canvas, width float64, s species, v *desk.View) float64 {
	drawSpecies(c, kit.Box(0, 0, 84, 84), s, v)
	line := func(y float64) gmath.Rect { return kit.Box(94, y, width-94, 22) }
	c.Label(s.title(), line(6), kit.Style{Size: 17, Bold: true})
	kind := "common"
	if s.Rare {
		kind = "rare"
	} else if s.Bond {
		kind = "boss"
	}
	c.Label(fmt.Sprintf("Level %d · %s", s.Level, kind), line(30), kit.Style{Color: kit.Muted})
	if s.tamed {
		c.Label("Tamed", line(52), kit.Style{Bold: true, Color: kit.Teal})
	} else if s.seen {
		c.Label("Seen, not tamed yet", line(52), kit.Style{Color: kit.Sky})
	}

	y := 92.0
	write := func(text string, style kit.Style) { y += c.Paragraph(text, gmath.Vec{Y: y}, width, style) }
	section := func(caption string) {
		desk.DrawCaption(c, caption, kit.Box(0, y+7, width, 18))
		y += 25
	}
	if s.seen {
		write(s.Note, kit.Style{Color: kit.Gold})
	}
	section("Lives in")
	write(homesOf(s), kit.Style{})
	if !s.seen {
		section("Find it to learn more.")
		return y
	}
	section("Needs")
	write(needsOf(s, v), kit.Style{})
	if len(s.Abilities) > 0 {
		section("Abilities")
	}
	for _, id := range s.Abilities {
		if a := v.Catalog.Abilities[id]; a != nil {
			top := y
			write(fmt.Sprintf("%s · level %d", a.Name, a.Level), kit.Style{Bold: true})
			write(a.Description, kit.Style{Size: 12.5, Color: kit.Muted})
			c.StyledTooltip(c.Region(string(id), kit.Box(0, top, width, y-top)), func() []kit.TipLine { return hud.AbilityTip(a, v.View) })
		}
	}
	return y
}

func homesOf(s species) string {
	if len(s.Homes) == 0 {
		return "No settled place."
	}
	var lines []string
	for _, home := range s.Homes {
		lines = append(lines, home.Map+": "+strings.Join(home.Rooms, ", "))
	}
	if s.Hunted {
		lines = append(lines, "It moves between them. Look for its trail.")
	}
	return strings.Join(lines, "\n")
}

func needsOf(s species, v *desk.View) string {
	if s.Bond {
		return "Beat it. Everybody who fought it then has one try."
	}
	var needs []string
	if bait := v.Catalog.Items[s.Bait]; bait != nil {
		needs = append(needs, bait.Name+" as bait")
	}
	if s.TamingLevel > 1 {
		needs = append(needs, fmt.Sprintf("Taming level %d (yours is %d)", s.TamingLevel, v.Status.TamingLevel))
	}
	if needs == nil {
		return "No bait, and any Taming level."
	}
	return strings.Join(needs, "\n")
}
