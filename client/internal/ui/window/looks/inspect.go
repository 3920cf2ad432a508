package looks

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/wardrobe"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	petHeight           = 56
	slotSide, slotPitch = 44, 48
	// leastBeside is the width in which the gear lies beside the figure.
	leastBeside = 400
)

// InspectWindow returns the window that opens when the server describes a player.
func InspectWindow() desk.Window {
	var shown *game.Inspection
	var scroll kit.Scroll
	return desk.Window{
		Action: Inspect, Icon: "icons/shown.svg", Home: gmath.Vec{X: 0.4, Y: -0.1},
		Size: gmath.Vec{X: 420, Y: float64(len(content.Slots()))*slotPitch - 4},
		Watch: func(v *desk.View) {
			if v.Inspection != nil && v.Inspection != shown {
				shown, scroll = v.Inspection, kit.Scroll{}
				v.Desk.Open(Inspect)
			}
		},
		Heading: func(*desk.View) string { return shown.Name },
		Draw: func(c kit.Canvas, size gmath.Vec, v *desk.View) {
			drawInspection(c, gmath.Rect{Max: size}, shown, &scroll, v)
		},
	}
}

func drawInspection(c kit.Canvas, r gmath.Rect, seen *game.Inspection, scroll *kit.Scroll, v *desk.View) {
	beside := r.Width() >= leastBeside
	if beside {
		parts := kit.NewRow(r, 12).Split(176, 232)
		drawPlayer(c, parts[0], seen, v)
		r = parts[1]
	}
	c.Page("page", r, slotPitch-slotSide, scroll, func(c kit.Canvas, col *kit.Column) {
		if !beside {
			drawPlayer(c, col.Next(300), seen, v)
			col.Skip(6)
		}
		for _, slot := range content.Slots() {
			var worn game.Stack
			if n := slices.IndexFunc(seen.Worn, func(s game.Stack) bool { return s.Gear.Slot == slot }); n >= 0 {
				worn = seen.Worn[n]
			}
			drawWorn(c, col, slot, worn, v)
		}
	})
}

var noteStyle = kit.Style{Size: kit.SmallSize, Color: kit.Muted}

func drawWorn(c kit.Canvas, col *kit.Column, slot content.Slot, worn game.Stack, v *desk.View) {
	lines := desk.Lines{{Text: "Nothing", Style: kit.Style{Color: kit.Alpha(kit.Muted, 0.7)}}, {Text: phrase.Capitalised(slot), Style: noteStyle}}
	if worn.Item != "" {
		lines[0] = kit.TipLine{Text: desk.ItemName(worn, v), Style: kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(worn, v))}}
		lines[1].Text += fmt.Sprint(" · level ", worn.Gear.Level)
	}
	row := col.Row(max(slotSide, lines.Height(c, col.Width()-slotSide-8)), 8)
	desk.ItemOnShow(c, "worn."+string(slot), kit.Middle(row.Next(slotSide), slotSide, slotSide), worn, "", v)
	lines.Draw(c, row.Rest())
}

func drawPlayer(c kit.Canvas, r gmath.Rect, seen *game.Inspection, v *desk.View) {
	col := kit.NewColumn(r, 1)
	drawPet(c, col, seen.Pet, v)
	c.Label(fmt.Sprint("Level ", seen.Level, " ", v.Catalog.ClassNoun(seen.Class)), col.Last(32), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre})
	wardrobe.DrawFigure(c, col.Rest(), art.LookOfPlayer(v.Catalog, seen.Class, v.Catalog.Wardrobe.Encode(seen.Appearance)))
}

// drawPet takes the bottom of a column.
func drawPet(c kit.Canvas, col *kit.Column, pet game.InspectedPet, v *desk.View) {
	lines := desk.Lines{{Text: pet.Name, Style: kit.Style{Bold: true}}, {Text: fmt.Sprint("Lv ", pet.Level, " ", pet.SpeciesName), Style: noteStyle}}
	r := col.Last(max(petHeight, lines.Height(c, col.Width()-petHeight-4)+8))
	if desk.DrawWell(c, r); pet.Name == "" {
		c.Label("No pet is out", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	row := kit.NewRow(kit.Pad(r, 2, 0), 0)
	portrait := func(c kit.Canvas, r gmath.Rect) {
		depict.Portrait(c, art.LookOfEntity(v.Catalog, pet.Entity).Shimmering(pet.Shimmering), r, kit.Leaf)
	}
	portrait(c, kit.Middle(row.Next(petHeight), slotSide, slotSide))
	lines.Draw(c, row.Rest())
	response := c.Clickable("pet", r)
	tip := func() []kit.TipLine { return append(lines, depict.NatureTip(pet.Quirks, pet.Shimmering, v.Catalog)...) }
	if c.StyledTooltip(response, tip); response.Clicked {
		v.Desk.Show(desk.Card{Picture: portrait, Lines: tip()})
	}
}
