package window

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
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
	name   kit.Field
	scroll kit.Scroll
	// The field was filled for this pet, when it had this name.
	of    protocol.PetID
	named string
}

func (p *petCard) draw(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *desk.View) {
	if p.of != pet.ID {
		p.scroll = kit.Scroll{}
	}
	if p.of != pet.ID || p.named != pet.Name {
		p.of, p.named, p.name.Limit = pet.ID, pet.Name, maxPetName
		p.name.SetText(pet.Name)
	}
	c.Page("card", r, 4, &p.scroll, func(c kit.Canvas, col *kit.Column) {
		desk.DrawPetNumbers(c, col, pet, v)
		col.Skip(4)
		drawPetOrders(c, col, pet, v)
		col.Skip(4)
		drawPetQuirks(c, col, pet, v)
		p.drawName(c, col, pet, v)
		desk.DrawCaption(c, "Stance", col.Next(18))
		for _, stance := range protocol.Stances() {
			if drawStance(c, col.Next(c.Target(36)), stance, stance == pet.Stance) {
				orderPet(pet, protocol.PetOrder{Verb: protocol.PetSetStance, Stance: stance}, v)
			}
		}
	})
}

func orderPet(pet protocol.Pet, o protocol.PetOrder, v *desk.View) {
	if o.Verb != protocol.PetDismiss {
		o.Pets = []protocol.PetID{pet.ID}
	}
	v.Do.Send(&o)
}

func drawPetOrders(c kit.Canvas, col *kit.Column, pet protocol.Pet, v *desk.View) {
	verb, label, ready := nextOrder(pet)
	// Summon and Dismiss get one width, so that no button moves under a second click.
	widths := []float64{max(c.ButtonWidth(label), c.ButtonWidth("Resurrect"))}
	if canCarry(pet, v) {
		widths = append(widths, c.ButtonWidth("Get off"))
	}
	if evolve.Possible(pet, v) {
		widths = append(widths, c.ButtonWidth("Evolve…"))
	}
	cells := col.Flow(c.Target(30), 6, append(widths, c.ButtonWidth("Release…"))...)
	if c.Button(string(verb), label, cells[0], desk.Enabled(ready, kit.Main)) {
		orderPet(pet, protocol.PetOrder{Verb: verb}, v)
	}
	if canCarry(pet, v) {
		drawRideButton(c, cells[1], pet, v)
	}
	if evolve.Possible(pet, v) {
		evolve.DrawButton(c, cells[len(cells)-2], pet, v)
	}
	if c.Button("release", "Release…", cells[len(cells)-1], kit.Ordinary) {
		askToRelease(v, pet)
	}
}

func (p *petCard) drawName(c kit.Canvas, col *kit.Column, pet protocol.Pet, v *desk.View) {
	caption := col.Row(18, 0).Even(2)
	desk.DrawCaption(c, "Name", caption[0])
	if fertility := desk.FertilityOf(pet); fertility != "" {
		c.Label(fertility, caption[1], kit.Style{Size: kit.SmallSize, Color: kit.Rose, Align: kit.Right})
		c.StyledTooltip(c.Region("fertility", caption[1]), func() []kit.TipLine { return desk.LineageTip(pet) })
	}
	// The field is as wide as the name that the pet has, and the buttons go below if they must.
	const buttonsWidth = 156
	cells := col.Flow(c.Target(26), 4, max(c.Target(26)*4, c.ButtonWidth(pet.Name)), buttonsWidth)
	buttons := kit.NewRow(cells[1], 4).Even(2)
	entered := c.TextField("name", cells[0], &p.name)
	if c.Button("suggest", "Suggest", buttons[0], kit.Ordinary) {
		p.name.SetText(suggestName(slices.Concat(v.Roster.Pets, v.Stable.Pets)))
	}
	name := strings.TrimSpace(p.name.Text())
	changed := name != "" && name != pet.Name
	if c.Button("rename", "Rename", buttons[1], desk.Enabled(changed, kit.Main)) || entered {
		if c.Blur(); changed {
			orderPet(pet, protocol.PetOrder{Verb: protocol.PetRename, Name: name}, v)
		}
	}
}

// nextOrder returns the one order that changes a pet's status.
func nextOrder(pet protocol.Pet) (verb protocol.PetVerb, label string, ready bool) {
	switch {
	case pet.Status == protocol.PetActive:
		return protocol.PetDismiss, "Dismiss", true
	case pet.ReviveIn > 0:
		return protocol.PetResurrect, "Resurrect in " + phrase.Countdown(pet.ReviveIn), false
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
	row := kit.NewRow(r, 0)
	dot := kit.Middle(row.Next(32), 16, 16)
	c.Outline(dot, 8, 1.5, kit.Muted)
	if on {
		c.Fill(kit.Inset(dot, 4), 4, kit.Teal)
		c.Outline(r, 8, 1, kit.Teal)
	}
	lines := kit.NewColumn(kit.Middle(row.Rest(), row.Rest().Width(), 32), 0)
	c.Label(phrase.Capitalised(stance), lines.Next(16), kit.Style{Bold: true})
	c.Label(hud.StanceMeaning(stance), lines.Rest(), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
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
