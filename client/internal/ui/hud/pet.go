package hud

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	activeRowHeight = 62
	otherRowHeight  = 46
	petPortraitSide = 42
)

// drawPets shows the active pet, then the fallen ones, then, while none is out,
// those that could be summoned. The panel is only as high as the rows that fit.
func drawPets(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	pets := petsWith(v, protocol.PetActive)
	noneOut := len(pets) == 0
	pets = append(pets, petsWith(v, protocol.PetDead)...)
	if noneOut {
		pets = append(pets, petsWith(v, protocol.PetResting)...)
	}
	var rows []gmath.Rect
	col := kit.NewColumn(kit.Margins(gmath.Rect{Max: size}, padding, 5, 12, 5), 0)
	for i, pet := range pets {
		height := float64(otherRowHeight)
		if pet.Status == protocol.PetActive {
			height = activeRowHeight
		}
		if i > 0 && height > col.Rest().Height() {
			break
		}
		rows = append(rows, col.Next(height))
	}
	if len(rows) == 0 {
		return
	}
	panel := kit.Box(0, 0, size.X, min(size.Y, col.Used()+10))
	c.Panel("panel", panel)
	for i, row := range rows {
		drawPet(c.Clipped(panel).Named(pets[i].Name), row, pets[i], v)
	}
}

func petsWith(v *gameview.View, status protocol.PetStatus) []protocol.Pet {
	return slices.DeleteFunc(slices.Clone(v.Roster.Pets), func(p protocol.Pet) bool { return p.Status != status })
}

func drawPet(c kit.Canvas, row gmath.Rect, pet protocol.Pet, v *gameview.View) {
	cells := kit.NewRow(row, padding)
	portrait := kit.Middle(cells.Next(petPortraitSide), petPortraitSide, petPortraitSide)
	look := art.LookOfPet(v.Catalog, pet)
	response := c.Clickable("portrait", portrait)
	if c.Tooltip(response, "Open the pets window"); response.Clicked {
		v.Do.Perform(keymap.Pets)
	}
	if pet.Status == protocol.PetActive {
		depict.Portrait(c, look, portrait, kit.Gold)
		drawActivePet(c, cells.Rest(), pet, v)
		return
	}
	depict.Portrait(c.Faded(0.45), look, portrait, kit.Gold)
	col := kit.NewColumn(kit.Pad(cells.Rest(), 0, 3), 2)
	title, foot := col.Next(18), col.Next(20)
	if pet.ReviveIn > 0 {
		drawTitle(c, title, pet.Name, kit.Style{Color: kit.Muted}, "Fallen", kit.Danger)
		drawRevival(c, kit.Pad(foot, 0, 2).Add(gmath.Vec{Y: -1}), pet, v)
		return
	}
	verb, label, emphasis, state, tint := protocol.PetSummon, "Summon", kit.Ordinary, "Resting", kit.Muted
	if pet.Status == protocol.PetDead {
		verb, label, emphasis, state, tint = protocol.PetResurrect, "Revive", kit.Main, "Fallen", kit.Danger
	}
	drawTitle(c, title, pet.Name, kit.Style{Color: kit.Muted}, fmt.Sprint("Lv ", pet.Level), kit.Muted)
	c.Label(state, foot, kit.Style{Size: kit.SmallSize, Color: tint})
	if c.Button(string(verb), label, kit.NewRow(foot, 0).Last(68), emphasis) {
		v.Do.Send(&protocol.PetOrder{Verb: verb, Pets: []protocol.PetID{pet.ID}})
	}
}

func drawRevival(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *gameview.View) {
	c.Bar(r, 1-float64(pet.ReviveIn)/max(1, v.Catalog.Rules.ResurrectSeconds), kit.Gold, "Revive in "+phrase.Countdown(pet.ReviveIn))
}

func drawActivePet(c kit.Canvas, row gmath.Rect, pet protocol.Pet, v *gameview.View) {
	col := kit.NewColumn(kit.Pad(row, 0, 3), 2)
	drawTitle(c, col.Next(18), pet.Name, kit.Style{}, fmt.Sprint("Lv ", pet.Level), kit.Muted)
	depict.Health(c, col.Next(15), int(pet.HP), int(pet.MaxHP))

	foot := kit.NewRow(col.Last(17), 6)
	stance := foot.Last(56)
	c.Bar(kit.Pad(foot.Rest(), 0, 5), depict.XPShare(v.Catalog.LevelXP, int(pet.Level), int(pet.XP)), kit.XP, "")
	response := c.ButtonFace("stance", stance, kit.Ordinary)
	c.Label(phrase.Capitalised(pet.Stance), stance, kit.Style{Size: 11, Align: kit.Centre})
	c.Tooltip(response, StanceMeaning(pet.Stance)+" "+c.ClickWord()+" for the next stance.")
	if stances := protocol.Stances(); response.Clicked {
		next := stances[(slices.Index(stances, pet.Stance)+1)%len(stances)]
		v.Do.Send(&protocol.PetOrder{Verb: protocol.PetSetStance, Pets: []protocol.PetID{pet.ID}, Stance: next})
	}
}

// StanceMeaning says in a line when a pet with a stance fights.
func StanceMeaning(stance protocol.Stance) string { return stanceMeanings[stance] }

var stanceMeanings = map[protocol.Stance]string{
	protocol.StanceAssist:  "Joins your fights.",
	protocol.StanceDefend:  "Fights only what attacks you.",
	protocol.StancePassive: "Never fights.",
	protocol.StanceGentle:  "Joins in, but spares what you could tame.",
}
