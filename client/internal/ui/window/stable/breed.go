package stable

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pairing is the two parents that the player has chosen, and the server's word on them.
type pairing struct {
	chosen []protocol.PetID
	asked  question
	// stale is the answer that had come before the question was asked.
	stale  *game.Pairing
	scroll kit.Scroll
}

// question is all that an answer depends on.
type question struct {
	first, second parent
	eggs          int
	catalog       *content.Public
}

type parent struct {
	id        protocol.PetID
	fertility uint8
	status    protocol.PetStatus
}

// DrawBreeding shows the pets that could be parents beside the odds of their egg.
func (k *Keeper) DrawBreeding(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const listWidth, gap, top = 380, 8, 22
	pets, p := slices.Concat(v.Stable.Pets, v.Roster.Pets), &k.pairing
	parents := p.parentsAmong(pets)
	caption, title, advice := "Choose a parent", "No pets to breed", "It takes two of one species, or forms of one, that both have fertility left."
	if len(parents) > 0 {
		caption, title = "Choose a mate for "+parents[0].Name, "No mate for "+parents[0].Name
	}
	desk.DrawCaption(c, caption, kit.Box(0, 0, listWidth, 18))
	pets = slices.DeleteFunc(pets, func(pet protocol.Pet) bool {
		return pet.Fertility == 0 || slices.Contains(p.chosen, pet.ID) || len(parents) > 0 && pet.Line != parents[0].Line
	})
	if len(parents) == 2 {
		title, advice = "No other mates", "The pair that you have chosen is on the right."
	}
	k.mates.draw(c, kit.Box(0, top, listWidth, size.Y-top), pets, title, advice, v, func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) {
		drawPet(c, row, buttonWidth+12, pet, v)
		if c.Button("choose", "Choose", kit.Box(row.Max.X-buttonWidth-12, 11, buttonWidth+6, 26), kit.Ordinary) {
			p.chosen = append(p.chosen[:min(1, len(p.chosen))], pet.ID)
			k.mates.search.SetText("")
		}
	})
	p.draw(c.At(gmath.Vec{X: listWidth + gap}, 1), gmath.Vec{X: size.X - listWidth - gap, Y: size.Y}, parents, v)
}

// parentsAmong returns the chosen pets, and forgets any that has gone.
func (p *pairing) parentsAmong(pets []protocol.Pet) (parents []protocol.Pet) {
	p.chosen = slices.DeleteFunc(p.chosen, func(id protocol.PetID) bool {
		i := slices.IndexFunc(pets, func(pet protocol.Pet) bool { return pet.ID == id })
		if i >= 0 {
			parents = append(parents, pets[i])
		}
		return i < 0
	})
	return parents
}

// answer returns the odds of two parents as they are now, or nil until the server has given them.
func (p *pairing) answer(first, second protocol.Pet, v *desk.View) *game.Pairing {
	now := question{parent{first.ID, first.Fertility, first.Status}, parent{second.ID, second.Fertility, second.Status}, len(v.Stable.Eggs), v.Catalog}
	if now != p.asked {
		p.asked, p.stale = now, v.Stable.Pairing
		v.Do.Send(&game.Breed{First: first.ID, Second: second.ID})
	}
	if answer := v.Stable.Pairing; answer != nil && answer != p.stale && answer.First == first.ID && answer.Second == second.ID {
		return answer
	}
	return nil
}

func (p *pairing) draw(c kit.Canvas, size gmath.Vec, parents []protocol.Pet, v *desk.View) {
	const top, footer = 22, 36
	desk.DrawCaption(c, "Parents", kit.Box(0, 0, size.X, 18))
	c.Label(eggsCaption(v), kit.Box(0, 0, size.X, 18), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted, Align: kit.Right})
	for i, hint := range [...]string{"First parent", "Second parent"} {
		slot, row := c.Named(fmt.Sprint("parent", i)).At(gmath.Vec{Y: top + float64(i)*rowPitch}, 1), kit.Box(0, 0, size.X, rowPitch-4)
		if i >= len(parents) {
			slot.Outline(row, 8, 1, kit.Edge)
			slot.Label(hint, row, kit.Style{Color: kit.Muted, Align: kit.Centre})
			continue
		}
		slot = slot.About(string(parents[i].ID))
		drawPet(slot, row, 30, parents[i], v)
		if slot.IconButton("clear", "icons/close.svg", "Choose another", kit.Box(size.X-30, 12, 24, 24)) {
			p.chosen = slices.DeleteFunc(p.chosen, func(id protocol.PetID) bool { return id == parents[i].ID })
		}
	}
	body := kit.Box(0, top+2*rowPitch+4, size.X, size.Y-top-2*rowPitch-4)
	if len(parents) < 2 {
		advice := fmt.Sprintf("Choose two to see the odds. Each parent spends 1 fertility, and the egg hatches once you have carried it %d blocks.", v.Catalog.Rules.HatchBlocks)
		desk.DrawEmpty(c, body, "icons/egg.svg", "Breed an egg", advice)
		return
	}
	answer := p.answer(parents[0], parents[1], v)
	if answer == nil {
		return
	}
	if body.Max.Y -= footer + 4; answer.Entity != "" {
		p.drawOdds(c, body, answer, v)
	}
	if answer.Refusal != "" {
		c.Paragraph(answer.Refusal, gmath.Vec{Y: size.Y - footer + 4}, size.X, kit.Style{Size: kit.SmallSize, Color: kit.Danger, Align: kit.Centre})
		return
	}
	order := &game.Breed{Mob: v.Dialog.Mob, First: answer.First, Second: answer.Second, Fertility: parents[0].Fertility}
	desk.SendButton(c.About(fmt.Sprint(*order)), "breed", "Breed, for 1 fertility each", kit.Box(0, size.Y-32, size.X, 32), kit.Main, order, v)
}

func (p *pairing) drawOdds(c kit.Canvas, r gmath.Rect, answer *game.Pairing, v *desk.View) {
	const header, pitch = 48, 21
	c.Icon("icons/egg.svg", kit.Box(5, r.Min.Y+2, 40, 40), shellOf(answer.Entity, v))
	c.Label(answer.SpeciesName+" egg", kit.Box(54, r.Min.Y+2, r.Width()-54, 20), kit.Style{Bold: true, Color: kit.Gold})
	note := fmt.Sprintf("Level 1 · fertility %d · hatches in %d blocks", answer.Fertility, v.Catalog.Rules.HatchBlocks)
	c.Label(note, kit.Box(54, r.Min.Y+22, r.Width()-54, 18), kit.Style{Size: kit.SmallSize, Color: kit.Muted})

	r.Min.Y += header
	list := c.ScrollArea("odds", r, float64(1+len(answer.Quirks))*pitch, &p.scroll)
	line := kit.Box(0, 0, r.Width()-kit.ScrollbarWidth, pitch)
	drawChance(list, line, "Shimmering", answer.Shimmer, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold})
	for _, q := range answer.Quirks {
		line = line.Add(gmath.Vec{Y: pitch})
		drawChance(list, line, hud.QuirkName(q.Quirk, v.View), q.Chance, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Lilac})
		list.StyledTooltip(list.Region(string(q.Quirk), line), func() []kit.TipLine { return hud.QuirkTip(q.Quirk, v.View) })
	}
}

func drawChance(c kit.Canvas, line gmath.Rect, name string, chance float64, style kit.Style) {
	const nameWidth, numberWidth = 120, 60
	c.Label(name, kit.Box(5, line.Min.Y, nameWidth-10, line.Height()), style)
	c.Bar(kit.Box(nameWidth, line.Min.Y+5, line.Width()-nameWidth-numberWidth, line.Height()-10), chance, style.Color, "")
	c.Label(strconv.FormatFloat(100*chance, 'g', 3, 64)+"%", line, kit.Style{Size: kit.SmallSize, Align: kit.Right})
}
