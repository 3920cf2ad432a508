// Package wardrobe is the controls with which a player chooses an appearance,
// on the log-in screen and in its window.
package wardrobe

import (
	"image/color"
	"math/rand/v2"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// Size holds the bundled choices with no scrolling, for a mouse.
var Size = gmath.Vec{X: 334, Y: 376}

const (
	previewHeight, captionHeight = 120, 18
	swatchSide, styleSide        = 27, 36
	buttonWidth, buttonHeight    = 112, 30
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

// Draw draws the picker in r, with the preview beside the choices if r is wide and low. It drops a choice that is no longer on offer.
// It reports whether the class has anything to choose.
func (p *Picker) Draw(c kit.Canvas, r gmath.Rect, catalog *content.Public, class formula.Class) bool {
	w := catalog.Wardrobe
	p.Chosen = w.Decode(w.Encode(p.Chosen))
	look := art.LookOfPlayer(catalog, class, w.Encode(p.Chosen))
	col := kit.NewColumn(r, 6)
	if len(w) == 0 || !c.Art.Dressable(look) {
		note := kit.NewColumn(col.Last(48), 0)
		DrawFigure(c, col.Rest(), look)
		c.Text(note, "In this world, every "+catalog.ClassNoun(class)+" looks the same.", kit.Style{Color: kit.Muted, Align: kit.Centre})
		return false
	}
	var preview, choices gmath.Rect
	if r.Width() > 1.5*r.Height() {
		row := kit.NewRow(r, 12)
		preview, choices = row.Next(260), row.Rest()
	} else {
		preview, choices = col.Next(max(previewHeight, r.Height()/4)), col.Rest()
	}
	p.drawPreview(c, preview, w, look)
	c.Page("choices", choices, 0, &p.scroll, func(c kit.Canvas, col *kit.Column) {
		for _, aspect := range content.Aspects() {
			p.drawAspect(c.Named("choices."+string(aspect)), col, aspect, catalog, class)
		}
	})
	return true
}

func (p *Picker) drawPreview(c kit.Canvas, r gmath.Rect, w content.Wardrobe, look art.Look) {
	row := kit.NewRow(r, 10)
	side := kit.NewColumn(row.Last(buttonWidth), 5)
	DrawFigure(c, row.Rest(), look)
	if c.Button("surprise", "Surprise me", side.Next(c.Target(buttonHeight)), kit.Ordinary) {
		p.Surprise(w)
	}
	if hat := !p.Chosen.Bareheaded; len(w[content.AspectHair]) > 0 && c.Checkbox("hat", "Headwear", side.Next(c.Target(26)), &hat) {
		p.Chosen.Bareheaded = !hat
	}
	if across := min(side.Rest().Height(), 96); across >= 40 {
		depict.Portrait(c, look, kit.Middle(side.Rest(), across, across), kit.Gold)
	}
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

func (p *Picker) drawAspect(c kit.Canvas, col *kit.Column, aspect content.Aspect, catalog *content.Public, class formula.Class) {
	w, chosen, name := catalog.Wardrobe, p.Chosen.Of(aspect), "Original"
	if len(w[aspect]) == 0 {
		return
	}
	side := float64(swatchSide)
	if aspect == content.AspectHair {
		side = styleSide
	}
	caption := kit.NewRow(kit.Pad(col.Next(captionHeight), 2, 0), 8)
	cells := col.Squares(len(w[aspect]), c.Target(side), 0)
	for i, choice := range w[aspect] {
		r := cells[i]
		response := c.Clickable(choice.ID, r)
		if response.Clicked {
			*chosen = choice.ID
		}
		if aspect == content.AspectHair {
			// Only the head's colours, so that a change of clothes draws no style again.
			sample := content.Appearance{Skin: p.Chosen.Skin, Hair: choice.ID, HairColor: p.Chosen.HairColor, Bareheaded: true}
			depict.Portrait(c, art.LookOfPlayer(catalog, class, w.Encode(sample)), kit.Inset(r, 1), kit.Plum)
		} else {
			c.Fill(kit.Inset(r, 3.5), r.Width(), color.NRGBA(picture.ColorOf(choice.Color, color.RGBA{})))
		}
		if *chosen == choice.ID {
			name = phrase.Capitalised(choice.Name)
			c.Outline(r, r.Width(), 2, kit.White)
		} else if response.Hovered {
			c.Outline(r, r.Width(), 2, kit.Muted)
		}
		c.Tooltip(response, phrase.Capitalised(choice.Name))
	}
	caption.Next(c.Label(captions[aspect], caption.Rest(), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted}))
	c.Label(name, caption.Rest(), kit.Style{Size: kit.SmallSize})
}
