package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/deed"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The frames of a handheld layout show less than the desktop's, and leave the rest to a long press.

var slimName = kit.Style{Size: 12.5, Bold: true}

// slimFrame draws a plate, and returns a square for the portrait and the rest beside it.
func slimFrame(c kit.Canvas, size gmath.Vec) (square gmath.Rect, rest *kit.Row) {
	r := gmath.Rect{Max: size}
	drawGlass(c, r)
	rest = kit.NewRow(r, 0)
	square = rest.Next(min(size.Y, size.X/3))
	rest.Last(7)
	return kit.Middle(square, square.Width(), square.Width()), rest
}

// drawGlass is a plate through which a little of the world shows.
func drawGlass(c kit.Canvas, r gmath.Rect) {
	c.Fill(r, 12, kit.Alpha(kit.Slate, 0.86))
	c.Outline(r, 12, 1, kit.Alpha(kit.Edge, 0.8))
}

// drawSlimPortrait draws a head in a square, with its level and its effects on the rim.
func drawSlimPortrait(c kit.Canvas, square gmath.Rect, look art.Look, ring color.NRGBA, level int, effects []protocol.Effect, v *gameview.View) {
	const side = 15
	depict.Portrait(c, look, kit.Inset(square, 4), ring)
	foot := kit.NewRow(kit.NewColumn(kit.Inset(square, 2), 0).Last(side), 0)
	badge := foot.Last(side + 4)
	c.Fill(badge, side, kit.Night)
	c.Label(strconv.Itoa(level), badge, kit.Style{Size: kit.TinySize, Bold: true, Align: kit.Centre})
	for _, effect := range effects {
		if ability := v.Catalog.Ability(effect.Ability); ability != nil && foot.Rest().Width() >= side-4 {
			c.Picture(c.Art.Icon(ability.Icon, c.Pixels(side-2)), foot.Next(side-3), kit.White)
		}
	}
}

func effectTips(effects []protocol.Effect, v *gameview.View) (lines []kit.TipLine) {
	for _, effect := range effects {
		if ability := v.Catalog.Ability(effect.Ability); ability != nil {
			lines = append(lines, kit.TipLine{Text: effectTip(ability, effect, v), Style: kit.Style{Color: kit.Sky}})
		}
	}
	return lines
}

// slimRows divides r into rows for a name, a bar with numbers, and a thin bar.
func slimRows(r gmath.Rect) (name, bar, thin gmath.Rect) {
	col := kit.NewColumn(kit.Pad(r, 0, 4), 1)
	name, thin = col.Next(r.Height()/3), col.Last(r.Height()/7)
	return name, col.Rest(), thin
}

func drawSlimPlayer(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	you, ring := v.You, kit.Gold
	if v.Status.InCombat {
		ring = kit.Wound
	}
	square, rest := slimFrame(c, size)
	response := c.Clickable("self", rest.Rest())
	if response.Clicked {
		v.Do.Send(&protocol.Select{Target: you.ID})
	}
	c.StyledTooltip(response, func() []kit.TipLine {
		facts := fmt.Sprintf("Level %d %s. Mana %d / %d.", you.Level, v.Catalog.ClassNoun(you.Class), v.Status.Mana, v.Status.MaxMana)
		return append([]kit.TipLine{{Text: facts}, {Text: xpWords(v)}}, effectTips(you.Effects, v)...)
	})
	drawSlimPortrait(c, square, art.LookOf(v.Catalog, you.Appear), ring, int(you.Level), you.Effects, v)
	MenuPortrait(c, square, you.Name, v)
	drawCrown(c, kit.Inset(square, 4), you.Name, v)
	name, health, mana := slimRows(rest.Rest())
	c.FittedLabel(you.Name, name, slimName)
	depict.Health(c, health, you.HP, you.MaxHP)
	c.Bar(mana, depict.Share(int(v.Status.Mana), int(v.Status.MaxMana)), kit.Mana, "")
}

// drawSlimPet shows one pet. The whole frame is a button, which does what that pet needs.
func drawSlimPet(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	pets := slices.Concat(petsWith(v, protocol.PetActive), petsWith(v, protocol.PetDead), petsWith(v, protocol.PetResting))
	if len(pets) == 0 {
		return
	}
	pet, whole := pets[0], gmath.Rect{Max: size}
	c = c.Named(pet.Name)
	square, rest := slimFrame(c, size)
	name, bar, thin := slimRows(rest.Rest())
	c.FittedLabel(pet.Name, name, slimName)
	drawSlimPortrait(c, square, art.LookOfPet(v.Catalog, pet), kit.Leaf, int(pet.Level), nil, v)
	switch both := (gmath.Rect{Min: bar.Min, Max: thin.Max}); {
	case pet.Status == protocol.PetActive:
		depict.Health(c, bar, int(pet.HP), int(pet.MaxHP))
		c.Bar(thin, depict.XPShare(v.Catalog.LevelXP, int(pet.Level), int(pet.XP)), kit.XP, "")
	case pet.ReviveIn > 0:
		drawRevival(c, both, pet, v)
	default:
		verb, label := protocol.PetSummon, "Summon"
		if pet.Status == protocol.PetDead {
			verb, label = protocol.PetResurrect, "Revive"
		}
		c.Fill(both, 7, kit.Jade)
		c.ButtonLabel(label, both, kit.Main)
		if c.Clickable(string(verb), rest.Rest()).Clicked {
			v.Do.Send(&protocol.PetOrder{Verb: verb, Pets: []protocol.PetID{pet.ID}})
		}
		whole = square
	}
	response := c.Clickable("portrait", whole)
	if c.Tooltip(response, StanceMeaning(pet.Stance)+" "+c.ClickWord()+" for the pets window."); response.Clicked {
		v.Do.Perform(keymap.Pets)
	}
}

// drawSlimParty gives each other member a tile. A tap selects them, and another, or one on a member who is out of sight, opens their menu.
func drawSlimParty(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	const width, height = 46, 50
	others := v.Party.Others(v.You.Name)
	if len(others) == 0 {
		return
	}
	across := max(1, int(size.X/width))
	c, size = atLeast(c, gmath.Rect{Max: size}, gmath.Vec{X: width, Y: float64((len(others)+across-1)/across) * height})
	for i, cell := range kit.NewColumn(gmath.Rect{Max: size}, 0).Grid(len(others), width, height, 0) {
		m, tile := others[i], kit.Inset(cell, 1)
		c, selected := c.Named(m.Name), m.ID != 0 && m.ID == v.Target.ID
		if drawGlass(c, tile); selected {
			c.Outline(tile, 12, 2, kit.Gold)
		}
		col := kit.NewColumn(kit.Pad(tile, 3, 3), 0)
		MemberPortrait(c, kit.Middle(col.Next(24), 24, 24), m, v)
		style, name := kit.Style{Size: kit.TinySize, Bold: true, Align: kit.Centre}, []rune(m.Name)
		if c.Measure(m.Name, style) > col.Width() {
			name = name[:min(len(name), 3)]
		}
		if c.Label(string(name), col.Next(12), style); m.Place.Online() {
			c.Bar(kit.Pad(col.Rest(), 2, 0), depict.Share(int(m.HP), int(m.MaxHP)), depict.HealthTint(int(m.HP), int(m.MaxHP)), "")
		}
		response := c.Clickable("panel", cell)
		c.StyledTooltip(response, func() []kit.TipLine {
			return []kit.TipLine{{Text: m.Name, Style: kit.Style{Bold: true}}, {Text: memberTip(c, m, v)}}
		})
		if response.RightClicked || response.Clicked && (selected || m.ID == 0) {
			v.OpenPlayerMenu(m.Name)
		} else if response.Clicked {
			v.Do.Send(&protocol.Select{Target: m.ID})
		}
	}
}

func (h *HUD) drawSlimTarget(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	target, ok := v.Entity(v.Target.ID)
	if !ok {
		return
	}
	square, rest := slimFrame(c, size)
	standing, tint := standingOf(target, v)
	note, noteTint := standing, kit.Muted
	if target.Elite {
		note = "Elite"
	}
	victim, fighting := v.Entity(target.Foe)
	if fighting = fighting && target.Kind == protocol.KindMob; fighting {
		note, noteTint = pursuitOf(victim, v)
	}
	h.drawSlimTargetButton(c, rest, target, v)
	element := depict.ElementOf(target.Entity, v.Catalog)
	response := c.Clickable("standing", rest.Rest())
	c.StyledTooltip(response, func() []kit.TipLine {
		lines := []kit.TipLine{{Text: dotted(standing, v.Catalog.Entities[target.Entity].MobType), Style: kit.Style{Color: tint}}}
		if v.Target.Tameable {
			lines = append(lines, kit.TipLine{Text: cmp.Or(v.Target.Offer.Refusal, phrase.Capitalised(claimOn(target, v))+".")})
		}
		if element != nil {
			lines = append(lines, kit.TipLine{Text: weaknessOf(element, v)})
		}
		return slices.Concat(lines, depict.NatureTip(v.Target.Quirks, target.Shimmering, v.Catalog), effectTips(target.Effects, v))
	})
	if response.Clicked && fighting { // for a heal
		v.Do.Send(&protocol.Select{Target: victim.ID})
	}
	drawSlimPortrait(c, square, art.LookOf(v.Catalog, target.Appear), tint, int(target.Level), target.Effects, v)
	h.inspect(c, square, target, v)

	col, name := kit.NewColumn(kit.Pad(rest.Rest(), 0, 4), 1), slimName
	name.Color = tint
	c.FittedLabel(nameOf(target, v), col.Next(16), name)
	foot, small := kit.NewRow(col.Last(14), 3), kit.Style{Size: 11, Color: noteTint}
	drawTargetHealth(c, col.Rest(), target)
	if element != nil {
		depict.ElementBadge(c, foot.Next(14), element)
		for _, pet := range petsWith(v, protocol.PetActive) {
			verdict, verdictTint := VerdictOf(v.Catalog.Elements.Matchup(pet.Element, element.ID))
			style := kit.Style{Size: 11, Bold: true, Color: verdictTint, Align: kit.Right}
			if verdict = "Pet " + verdict; deed.Attackable(target) && c.Measure(note, small)+c.Measure(verdict, style)+6 <= foot.Rest().Width() {
				foot.Last(c.Label(verdict, foot.Rest(), style))
			}
		}
	}
	c.FittedLabel(note, foot.Rest(), small)
}

// drawSlimTargetButton takes from the end of row a button for what can be done with the target, if anything can.
func (h *HUD) drawSlimTargetButton(c kit.Canvas, row *kit.Row, target replica.Entity, v *gameview.View) {
	take := func() gmath.Rect {
		r := row.Last(58)
		row.Last(6)
		return kit.Middle(r, r.Width(), kit.TouchTarget)
	}
	switch {
	case target.Tamer != 0 && target.Tamer == v.You.ID:
	case v.Target.Tameable:
		h.drawTameButton(c, take(), "Tame", v)
	case target.Kind == protocol.KindPlayer && target.ID != v.You.ID:
		if c.Button("menu", "More", take(), kit.Ordinary) {
			v.OpenPlayerMenu(target.Name)
		}
	case deed.Talks(target, v.You.ID):
		drawTalkButton(c, take(), target.ID, v)
	}
}

func drawSlimProgress(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if v.Channel.Total > 0 {
		r := gmath.Rect{Max: size}
		drawChannel(c, r, v)
		c.FittedLabel(typeset.Isolate(v.Channel.Label), kit.Pad(r, 4, 0), kit.Style{Size: kit.SmallSize, Bold: true, Outlined: true, Align: kit.Centre})
	}
}

// drawSlimAltimeter is the altitude alone, in the colour of what it clears.
func drawSlimAltimeter(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if v.You.Altitude <= 0 {
		return
	}
	r, tint := gmath.Rect{Max: size}, kit.Paper
	for i, mark := range clearances {
		if v.You.Altitude >= mark.altitude {
			tint = [...]color.NRGBA{kit.Sky, kit.Leaf}[i]
		}
	}
	drawGlass(c, r)
	c.Tooltip(c.Region("panel", r), altitudeTip)
	c.Label(fmt.Sprintf("%.1f", v.You.Altitude), r, kit.Style{Size: kit.SmallSize, Bold: true, Color: tint, Align: kit.Centre})
}
