// Package evolve is the window in which a pet takes a later form.
package evolve

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const action keymap.Action = "window.evolve"

const icon = "icons/evolve.svg"

type window struct {
	id protocol.PetID
	// pet is as it was in the last frame, so that a change of form is noticed however it was asked for.
	pet    protocol.Pet
	into   content.EntityID
	scroll kit.Scroll
	party  *celebration
}

// Window returns the window. DrawButton opens it.
func Window() desk.Window {
	w := &window{}
	return desk.Window{
		Action: action, Title: "Evolution", Icon: icon, Size: gmath.Vec{X: 520, Y: 396}, Home: gmath.Vec{X: 0.75, Y: -0.3},
		Draw:   w.draw,
		Opened: func(pet string) { *w = window{id: protocol.PetID(pet)} },
	}
}

// Possible reports whether a pet has a later form.
func Possible(pet protocol.Pet, v *desk.View) bool { return len(v.EvolutionsOf(pet.ID)) > 0 }

// Ready reports whether a pet meets all that one of its later forms needs.
func Ready(pet protocol.Pet, v *desk.View) bool {
	return slices.ContainsFunc(v.EvolutionsOf(pet.ID), game.Evolution.Ready)
}

// DrawButton draws the control "evolve", which opens the window on a pet.
func DrawButton(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *desk.View) {
	emphasis := kit.Ordinary
	if Ready(pet, v) {
		emphasis = kit.Main
	}
	if c.Button("evolve", "Evolve…", r, emphasis) {
		v.Desk.OpenFor(action, string(pet.ID))
	}
	if emphasis == kit.Main {
		c.Outline(r, 7, 1.5, kit.Gold)
	}
}

// DrawMark draws a badge in a square if a pet is Ready. It does not take the mouse.
func DrawMark(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *desk.View) {
	if Ready(pet, v) {
		c.Fill(r, r.Height()/2, kit.Gold)
		c.Icon(icon, kit.Inset(r, 3), kit.Night)
	}
}

func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	i := slices.IndexFunc(v.Roster.Pets, func(p protocol.Pet) bool { return p.ID == w.id })
	if i < 0 {
		v.Desk.Close(action)
		return
	}
	pet := v.Roster.Pets[i]
	if slices.ContainsFunc(v.Catalog.Forms[w.pet.Entity].Evolves, func(way content.Evolution) bool { return way.Into == pet.Entity }) {
		w.party = &celebration{before: w.pet, began: c.Now}
	}
	w.pet = pet
	ways := v.EvolutionsOf(pet.ID)
	switch {
	case w.party != nil:
		w.party.draw(c, size, pet, v)
	case len(ways) == 0:
		desk.DrawEmpty(c, gmath.Rect{Max: size}, icon, "No later form", pet.Name+" cannot evolve.")
	default:
		w.drawChoice(c, size, ways, v)
	}
}

func (w *window) drawChoice(c kit.Canvas, size gmath.Vec, ways []game.Evolution, v *desk.View) {
	chosen := slices.IndexFunc(ways, func(way game.Evolution) bool { return way.Into == w.into })
	if chosen < 0 {
		chosen = max(0, slices.IndexFunc(ways, game.Evolution.Ready))
	}
	pet, way := w.pet, ways[chosen]
	w.into = way.Into
	advice, style := "It keeps its name, level, quirks and colour. There is no way back.", kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	obstacle := obstacleTo(pet, v)
	if obstacle != "" {
		advice, style.Color = obstacle, kit.Amber
	}
	col := kit.NewColumn(gmath.Rect{Max: size}, 8)
	button := desk.TakeFooter(c, col, advice, style)
	c.Page("details", col.Rest(), 8, &w.scroll, func(c kit.Canvas, page *kit.Column) {
		if len(ways) > 1 {
			w.drawBranches(c, page, ways, v)
		}
		drawComparison(c.Named("details"), page, gmath.Clamp(size.Y*0.38-10, 96, 150), pet, way, v)
	})
	desk.SendButton(c.About(fmt.Sprint(pet.ID, way.Into)), "confirm", "Evolve", button,
		desk.Enabled(way.Ready() && obstacle == "", kit.Main), &game.Evolve{Pet: pet.ID, Into: way.Into}, v)
}

// drawComparison shows two forms on a stage of some height, and below them what the step changes and needs.
func drawComparison(c kit.Canvas, col *kit.Column, stage float64, pet protocol.Pet, way game.Evolution, v *desk.View) {
	const leastForTwo = 480
	gap := col.Width() / 10
	row := col.Row(stage, gap)
	c.Icon("icons/onward.svg", kit.Middle(row.Rest(), 32, 32), kit.Gold)
	forms := row.Even(2)
	drawForm(c, forms[0], pet.Entity, pet.SpeciesName, pet, v)
	drawForm(c, forms[1], way.Into, v.Catalog.Forms[way.Into].Name, pet, v)
	if col.Width() < leastForTwo {
		drawRows(c.Named("needs"), col, "What it needs", needsOf(pet, way, v), v)
		drawRows(c.Named("changes"), col, "What changes", changesOf(pet, way, v), v)
		return
	}
	halves := kit.NewRow(col.Rest(), 12)
	right := kit.NewColumn(halves.Last(forms[1].Width()), 0)
	left := kit.NewColumn(halves.Rest(), 0)
	drawRows(c.Named("changes"), left, "What changes", changesOf(pet, way, v), v)
	drawRows(c.Named("needs"), right, "What it needs", needsOf(pet, way, v), v)
	col.Next(max(left.Used(), right.Used()))
}

func obstacleTo(pet protocol.Pet, v *desk.View) string {
	switch {
	case pet.Status == protocol.PetDead:
		return pet.Name + " has fallen. Resurrect it first."
	case v.Status.InCombat:
		return "Finish your fight first."
	default:
		return ""
	}
}

func (w *window) drawBranches(c kit.Canvas, col *kit.Column, ways []game.Evolution, v *desk.View) {
	widths := make([]float64, len(ways))
	for i, way := range ways {
		widths[i] = c.ButtonWidth(v.Catalog.Forms[way.Into].Name)
	}
	for i, r := range col.Flow(c.Target(28), 4, widths...) {
		way := ways[i]
		if c.Button("into."+string(way.Into), v.Catalog.Forms[way.Into].Name, r, kit.Ordinary) {
			w.into = way.Into
		}
		if way.Into == w.into {
			c.Outline(r, 7, 2, kit.Gold)
		}
	}
}

// drawForm draws a pet as it looks in one form.
func drawForm(c kit.Canvas, r gmath.Rect, form content.EntityID, name string, pet protocol.Pet, v *desk.View) {
	ground, side := kit.Plum, 0.8*(r.Height()-32)
	if form != pet.Entity {
		ground, side = kit.Edge, r.Height()-32
	}
	c.Fill(r, 10, ground)
	pet.Entity = form
	col := kit.NewColumn(kit.Inset(r, 4), 0)
	c.FittedLabel(name, col.Last(24), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre})
	c.Picture(c.Art.Figure(art.LookOfPet(v.Catalog, pet), c.Pixels(side)), col.Last(side), kit.White)
	depict.ElementBadge(c, kit.Box(r.Min.X+8, r.Min.Y+8, 22, 22), depict.ElementOf(form, v.Catalog))
}
