// Package evolve is the window in which a pet takes a later form.
package evolve

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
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
	pet, way, top := w.pet, ways[chosen], 0.0
	w.into = way.Into
	if len(ways) > 1 {
		top = 34
		w.drawBranches(c, kit.Box(0, 0, size.X, top-6), ways, v)
	}
	const stage, gap, footer = 150, 52, 40
	half := (size.X - gap) / 2
	drawForm(c, kit.Box(0, top, half, stage), pet.Entity, pet.SpeciesName, pet, v)
	drawForm(c, kit.Box(half+gap, top, half, stage), way.Into, v.Catalog.Forms[way.Into].Name, pet, v)
	c.Icon("icons/onward.svg", kit.Box(half, top+stage/2-16, gap, 32), kit.Gold)
	top += stage + 8

	changes, needs := changesOf(pet, way, v), needsOf(pet, way, v)
	body := c.ScrollArea("details", kit.Box(0, top, size.X, size.Y-top-footer), max(heightOf(changes), heightOf(needs)), &w.scroll)
	drawRows(body.Named("changes"), half+gap-12, "What changes", changes, v)
	drawRows(body.Named("needs").At(gmath.Vec{X: half + gap}, 1), half-kit.ScrollbarWidth, "What it needs", needs, v)

	advice, style := "It keeps its name, level, quirks and colour. There is no way back.", kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	obstacle := obstacleTo(pet, v)
	if obstacle != "" {
		advice, style.Color = obstacle, kit.Amber
	}
	hud.DrawFitted(c, advice, kit.Box(0, size.Y-32, size.X-140, 32), style)
	desk.SendButton(c.About(fmt.Sprint(pet.ID, way.Into)), "confirm", "Evolve", kit.Box(size.X-130, size.Y-32, 130, 32),
		desk.Enabled(way.Ready() && obstacle == "", kit.Main), &game.Evolve{Pet: pet.ID, Into: way.Into}, v)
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

func (w *window) drawBranches(c kit.Canvas, row gmath.Rect, ways []game.Evolution, v *desk.View) {
	pitch := (row.Width() + 4) / float64(len(ways))
	for i, way := range ways {
		r := kit.Box(float64(i)*pitch, row.Min.Y, pitch-4, row.Height())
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
	ground, side := kit.Plum, 96.0
	if form != pet.Entity {
		ground, side = kit.Edge, 118
	}
	c.Fill(r, 10, ground)
	pet.Entity = form
	c.Picture(c.Art.Figure(art.LookOfPet(v.Catalog, pet), c.Pixels(side)), kit.Box(r.Min.X, r.Max.Y-28-side, r.Width(), side), kit.White)
	c.Label(name, kit.Box(r.Min.X+6, r.Max.Y-28, r.Width()-12, 24), kit.Style{Size: kit.HeadingSize, Bold: true, Align: kit.Centre})
	hud.DrawElementBadge(c, kit.Box(r.Min.X+8, r.Min.Y+8, 22, 22), hud.ElementOf(form, v.View))
}
