package looks

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/wardrobe"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	figureWidth, petHeight = 176, 56
	slotSide, slotPitch    = 44, 48
)

// InspectWindow returns the window that opens when the server describes a player.
func InspectWindow() desk.Window {
	var shown *game.Inspection
	return desk.Window{
		Action: Inspect, Icon: "icons/shown.svg", Home: gmath.Vec{X: 0.4, Y: -0.1},
		Size: gmath.Vec{X: 420, Y: float64(len(content.Slots()))*slotPitch - 4},
		Watch: func(v *desk.View) {
			if v.Inspection != nil && v.Inspection != shown {
				shown = v.Inspection
				v.Desk.Open(Inspect)
			}
		},
		Heading: func(*desk.View) string { return shown.Name },
		Draw:    func(c kit.Canvas, size gmath.Vec, v *desk.View) { drawInspection(c, size, shown, v) },
	}
}

func drawInspection(c kit.Canvas, size gmath.Vec, seen *game.Inspection, v *desk.View) {
	stage := kit.Box(0, 0, figureWidth, size.Y-petHeight-34)
	wardrobe.DrawFigure(c, stage, art.LookOfPlayer(v.Catalog, seen.Class, v.Catalog.Wardrobe.Encode(seen.Appearance)))
	c.Label(fmt.Sprint("Level ", seen.Level, " ", v.Catalog.ClassNoun(seen.Class)), kit.Box(0, stage.Max.Y, figureWidth, 32), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre})
	drawPet(c, kit.Box(0, size.Y-petHeight, figureWidth, petHeight), seen.Pet, v)

	for i, slot := range content.Slots() {
		var worn game.Stack
		if n := slices.IndexFunc(seen.Worn, func(s game.Stack) bool { return s.Gear.Slot == slot }); n >= 0 {
			worn = seen.Worn[n]
		}
		square := kit.Box(figureWidth+12, float64(i)*slotPitch, slotSide, slotSide)
		desk.ItemSlot(c, "worn."+string(slot), square, worn, "", v)
		name, note := kit.Box(square.Max.X+8, square.Min.Y+4, size.X-square.Max.X-8, 19), hud.Capitalised(slot)
		if worn.Item == "" {
			c.Label("Nothing", name, kit.Style{Color: kit.Alpha(kit.Muted, 0.7)})
		} else {
			c.Label(desk.ItemName(worn, v), name, kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(worn, v))})
			note += fmt.Sprint(" · level ", worn.Gear.Level)
		}
		c.Label(note, name.Add(gmath.Vec{Y: 18}), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	}
}

func drawPet(c kit.Canvas, r gmath.Rect, pet game.InspectedPet, v *desk.View) {
	desk.DrawWell(c, r)
	if pet.Name == "" {
		c.Label("No pet is out", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	hud.Portrait(c, art.LookOfEntity(v.Catalog, pet.Entity).Shimmering(pet.Shimmering), kit.Box(r.Min.X+6, r.Min.Y+6, petHeight-12, petHeight-12), kit.Leaf)
	name, kind := kit.Box(r.Min.X+petHeight, r.Min.Y+10, r.Width()-petHeight-4, 19), fmt.Sprint("Lv ", pet.Level, " ", pet.SpeciesName)
	c.Label(pet.Name, name, kit.Style{Bold: true})
	c.Label(kind, name.Add(gmath.Vec{Y: 18}), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	c.StyledTooltip(c.Region("pet", r), func() []kit.TipLine {
		return append([]kit.TipLine{{Text: pet.Name + "\n" + kind}}, hud.NatureTip(pet.Quirks, pet.Shimmering, v.View)...)
	})
}
