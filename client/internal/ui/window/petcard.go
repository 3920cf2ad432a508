package window

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/window/evolve"
	"github.com/wildbond/wildbond/shared/protocol"
)

const maxPetName = 20

// Suggested names are a start and an ending, for a player with no keyboard at hand.
var (
	nameStarts = []string{"Bram", "Cin", "Dap", "Fen", "Gus", "Hob", "Jun", "Mar", "Nim", "Pip", "Ros", "Sor", "Tam", "Wil"}
	nameEnds   = []string{"bit", "ble", "by", "der", "kin", "let", "low", "ny", "ric", "sel"}
)

// petCard shows one pet, and all that can be done with it.
type petCard struct {
	name kit.Field
	// The field was filled for this pet, when it had this name.
	of    protocol.PetID
	named string
}

func (p *petCard) draw(c kit.Canvas, size gmath.Vec, pet protocol.Pet, v *desk.View) {
	if p.of != pet.ID || p.named != pet.Name {
		p.of, p.named, p.name.Limit = pet.ID, pet.Name, maxPetName
		p.name.SetText(pet.Name)
	}
	order := func(o protocol.PetOrder) {
		if o.Verb != protocol.PetDismiss {
			o.Pets = []protocol.PetID{pet.ID}
		}
		v.Do.Send(&o)
	}
	desk.DrawPetNumbers(c, size.X, pet, v)
	drawPetQuirks(c, kit.Box(0, 94, size.X, quirksHeight), pet, v)
	c = c.At(gmath.Vec{Y: quirksHeight}, 1)

	verb, label, ready := nextOrder(pet)
	width := size.X - 88
	if evolve.Possible(pet, v) {
		width -= 80
		evolve.DrawButton(c, kit.Box(width+6, 98, 74, 30), pet, v)
	}
	if canCarry(pet, v) {
		width -= 66
		drawRideButton(c, kit.Box(width+6, 98, 60, 30), pet, v)
	}
	if c.Button(string(verb), label, kit.Box(0, 98, width, 30), desk.Enabled(ready, kit.Main)) {
		order(protocol.PetOrder{Verb: verb})
	}
	if c.Button("release", "Release…", kit.Box(size.X-82, 98, 82, 30), kit.Ordinary) {
		askToRelease(v, pet)
	}

	desk.DrawCaption(c, "Name", kit.Box(0, 136, size.X, 18))
	fertility := kit.Box(size.X/2, 136, size.X/2, 18)
	c.Label(desk.FertilityOf(pet), fertility, kit.Style{Size: kit.SmallSize, Color: kit.Rose, Align: kit.Right})
	c.StyledTooltip(c.Region("fertility", fertility), func() []kit.TipLine { return desk.LineageTip(pet) })
	entered := c.TextField("name", kit.Box(0, 156, size.X-152, 26), &p.name)
	if c.Button("suggest", "Suggest", kit.Box(size.X-148, 157, 72, 24), kit.Ordinary) {
		p.name.SetText(suggestName(slices.Concat(v.Roster.Pets, v.Stable.Pets)))
	}
	name := strings.TrimSpace(p.name.Text())
	changed := name != "" && name != pet.Name
	if c.Button("rename", "Rename", kit.Box(size.X-72, 157, 72, 24), desk.Enabled(changed, kit.Main)) || entered {
		if c.Blur(); changed {
			order(protocol.PetOrder{Verb: protocol.PetRename, Name: name})
		}
	}

	desk.DrawCaption(c, "Stance", kit.Box(0, 190, size.X, 18))
	for i, stance := range protocol.Stances() {
		if drawStance(c, kit.Box(0, 210+float64(i)*40, size.X, 38), stance, stance == pet.Stance) {
			order(protocol.PetOrder{Verb: protocol.PetSetStance, Stance: stance})
		}
	}
}

// nextOrder returns the one order that changes a pet's status.
func nextOrder(pet protocol.Pet) (verb protocol.PetVerb, label string, ready bool) {
	switch {
	case pet.Status == protocol.PetActive:
		return protocol.PetDismiss, "Dismiss", true
	case pet.ReviveIn > 0:
		return protocol.PetResurrect, "Resurrect in " + hud.Countdown(pet.ReviveIn), false
	case pet.Status == protocol.PetDead:
		return protocol.PetResurrect, "Resurrect", true
	default:
		return protocol.PetSummon, "Summon", pet.Status == protocol.PetResting
	}
}

func drawStance(c kit.Canvas, r gmath.Rect, stance protocol.Stance, on bool) (clicked bool) {
	response := c.Clickable("stance."+string(stance), r)
	desk.DrawWell(c, r)
	if response.Hovered {
		c.Fill(r, 8, kit.Alpha(kit.White, 0.06))
	}
	dot := kit.Box(r.Min.X+8, r.Center().Y-8, 16, 16)
	c.Outline(dot, 8, 1.5, kit.Muted)
	if on {
		c.Fill(kit.Inset(dot, 4), 4, kit.Teal)
		c.Outline(r, 8, 1, kit.Teal)
	}
	c.Label(hud.Capitalised(stance), kit.Box(32, r.Min.Y+3, r.Width()-36, 17), kit.Style{Bold: true})
	c.Label(hud.StanceMeaning(stance), kit.Box(32, r.Min.Y+19, r.Width()-36, 16), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	return response.Clicked && !on
}

// suggestName returns a name that no pet has, if there is one left.
func suggestName(pets []protocol.Pet) (name string) {
	for _, n := range rand.Perm(len(nameStarts) * len(nameEnds)) {
		name = nameStarts[n/len(nameEnds)] + nameEnds[n%len(nameEnds)]
		if !slices.ContainsFunc(pets, func(p protocol.Pet) bool { return strings.EqualFold(p.Name, name) }) {
			break
		}
	}
	return name
}
