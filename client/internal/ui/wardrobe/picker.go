// Package wardrobe is the controls with which a player chooses an appearance,
// on the log-in screen and in its window.
package wardrobe

import (
	"image/color"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// Size holds the bundled choices with no scrolling.
var Size = gmath.Vec{X: 334, Y: 376}

const (
	previewHeight             = 120
	captionHeight, rowGap     = 18, 2
	swatchPitch, stylePitch   = 27, 36
	buttonWidth, buttonHeight = 112, 30
)

var captions = map[content.Aspect]string{
	content.AspectSkin: "Skin", content.AspectHair: "Hair", content.AspectHairColor: "Hair colour",
	content.AspectClothes: "Clothes", content.AspectTrim: "Trim",
}

// Picker is a preview above a row of choices for each aspect. Its controls are
// "surprise", "hat", and "choices." with an aspect and an id, as in "choices.skin.tan".
type Picker struct {
	Chosen content.Appearance
	scroll kit.Scroll
}

// Surprise chooses everything by chance.
func (p *Picker) Surprise(w content.Wardrobe) {
	p.Chosen = w.Random(rand.New(rand.NewPCG(rand.Uint64(), 0)))
}

// Draw draws the picker from the canvas's origin. It drops a choice that is no longer on offer.
// It reports whether the class has anything to choose.
func (p *Picker) Draw(c kit.Canvas, catalog *content.Public, class formula.Class) bool {
	w := catalog.Wardrobe
	p.Chosen = w.Decode(w.Encode(p.Chosen))
	look := art.LookOfPlayer(catalog, class, w.Encode(p.Chosen))
	stage := kit.Box(0, 0, Size.X, previewHeight)
	if len(w) == 0 || !c.Art.Dressable(look) {
		stage.Max.Y = Size.Y - 72
		DrawFigure(c, stage, look)
		c.Paragraph("In this world, every "+catalog.ClassNoun(class)+" looks the same.", gmath.Vec{Y: stage.Max.Y + 24}, Size.X, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return false
	}
	stage.Max.X -= buttonWidth + 10
	DrawFigure(c, stage, look)
	side := kit.Box(Size.X-buttonWidth, 0, buttonWidth, buttonHeight)
	if c.Button("surprise", "Surprise me", side, kit.Ordinary) {
		p.Surprise(w)
	}
	if hat := !p.Chosen.Bareheaded; len(w[content.AspectHair]) > 0 && c.Checkbox("hat", "Headwear", kit.Box(side.Min.X+4, 36, buttonWidth-4, 26), &hat) {
		p.Chosen.Bareheaded = !hat
	}
	hud.Portrait(c, look, kit.Box(side.Center().X-27, previewHeight-54, 54, 54), kit.Gold)

	height := 0.0
	for _, aspect := range content.Aspects() {
		height += gridOf(aspect, w).height()
	}
	page := c.ScrollArea("choices", kit.Box(0, previewHeight+6, Size.X, Size.Y-previewHeight-6), height, &p.scroll)
	for _, aspect := range content.Aspects() {
		p.drawAspect(page.Named(string(aspect)), aspect, catalog, class)
		page = page.At(gmath.Vec{Y: gridOf(aspect, w).height()}, 1)
	}
	return true
}

// DrawFigure stands a player on a patch of meadow that fills r.
func DrawFigure(c kit.Canvas, r gmath.Rect, look art.Look) {
	side := min(r.Width(), r.Height()) - 8
	figure := kit.Box(r.Center().X-side/2, r.Max.Y-side-2, side, side)
	c.Fill(r, 8, color.NRGBA{R: 0xa9, G: 0xd6, B: 0xe8, A: 255})
	c.Clipped(kit.Box(r.Min.X, r.Max.Y-0.3*side, r.Width(), 0.3*side)).Fill(r, 8, color.NRGBA{R: 0x86, G: 0xbf, B: 0x62, A: 255})
	c.Fill(kit.Box(figure.Center().X-0.27*side, figure.Min.Y+0.865*side, 0.54*side, 0.09*side), side, kit.Alpha(kit.Night, 0.2))
	c.Picture(c.Art.Figure(look, c.Pixels(side)), figure, kit.White)
}

// grid places the choices of one aspect under its caption.
type grid struct {
	count, columns int
	pitch          float64
}

func gridOf(aspect content.Aspect, w content.Wardrobe) grid {
	g := grid{count: len(w[aspect]), pitch: swatchPitch}
	if aspect == content.AspectHair {
		g.pitch = stylePitch
	}
	g.columns = int((Size.X - kit.ScrollbarWidth) / g.pitch)
	return g
}

func (g grid) height() float64 {
	if g.count == 0 {
		return 0
	}
	return captionHeight + float64((g.count+g.columns-1)/g.columns)*g.pitch + rowGap
}

func (g grid) cell(i int) gmath.Rect {
	return kit.Box(float64(i%g.columns)*g.pitch, captionHeight+float64(i/g.columns)*g.pitch, g.pitch, g.pitch)
}

func (p *Picker) drawAspect(c kit.Canvas, aspect content.Aspect, catalog *content.Public, class formula.Class) {
	w, chosen, name := catalog.Wardrobe, p.Chosen.Of(aspect), "Original"
	if len(w[aspect]) == 0 {
		return
	}
	g := gridOf(aspect, w)
	for i, choice := range w[aspect] {
		// Tab passes these by, as there are dozens. The keyboard has "Surprise me".
		r := g.cell(i)
		response := c.Region(choice.ID, r)
		if response.Clicked {
			*chosen = choice.ID
		}
		if aspect == content.AspectHair {
			// Only the head's colours, so that a change of clothes draws no style again.
			sample := content.Appearance{Skin: p.Chosen.Skin, Hair: choice.ID, HairColor: p.Chosen.HairColor, Bareheaded: true}
			hud.Portrait(c, art.LookOfPlayer(catalog, class, w.Encode(sample)), kit.Inset(r, 1), kit.Plum)
		} else {
			c.Fill(kit.Inset(r, 3.5), g.pitch, color.NRGBA(picture.ColorOf(choice.Color, color.RGBA{})))
		}
		if *chosen == choice.ID {
			name = hud.Capitalised(choice.Name)
			c.Outline(r, g.pitch, 2, kit.White)
		} else if response.Hovered {
			c.Outline(r, g.pitch, 2, kit.Muted)
			c.SetCursor(ebiten.CursorShapePointer)
		}
		c.Tooltip(response, hud.Capitalised(choice.Name))
	}
	caption := kit.Box(2, 0, Size.X-kit.ScrollbarWidth, captionHeight)
	caption.Min.X += 8 + c.Label(captions[aspect], caption, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
	c.Label(name, caption, kit.Style{Size: kit.SmallSize})
}
