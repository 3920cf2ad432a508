package stable

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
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
	// side is the one that a narrow page shows.
	side int
}

const matesSide, parentsSide = 0, 1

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

// DrawBreeding shows the pets that could be parents, and the odds of their egg.
func (k *Keeper) DrawBreeding(c kit.Canvas, size gmath.Vec, v *desk.View) {
	pets, p := slices.Concat(v.Stable.Pets, v.Roster.Pets), &k.pairing
	parents := p.parentsAmong(pets)
	caption, title, advice := "Choose a parent", "No pets to breed", "It takes two of one species, or forms of one, that both have fertility left."
	if len(parents) > 0 {
		caption, title = "Choose a mate", "No mate for "+parents[0].Name
	}
	pets = slices.DeleteFunc(pets, func(pet protocol.Pet) bool {
		return pet.Fertility == 0 || slices.Contains(p.chosen, pet.ID) || len(parents) > 0 && pet.Line != parents[0].Line
	})
	if len(parents) == 2 {
		title, advice = "No other mates", "The pair that you have chosen is under Parents."
	}
	areas := laySides(c, size, &p.side, [2]side{{"mates", caption}, {"parents", fmt.Sprintf("Parents · %d of 2", len(parents))}})
	if !areas[matesSide].IsEmpty() {
		k.mates.draw(c, areas[matesSide], pets, title, advice, v, func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) {
			if c.Button("choose", "Choose", drawPet(c, row, pet, v, c.ButtonWidth("Choose"))[0], kit.Ordinary) {
				if p.chosen = append(p.chosen[:min(1, len(p.chosen))], pet.ID); len(p.chosen) == 2 {
					p.side, p.scroll = parentsSide, kit.Scroll{}
				}
				k.mates.search.SetText("")
				k.mates.scroll = kit.Scroll{}
			}
		})
	}
	if !areas[parentsSide].IsEmpty() {
		p.draw(c, areas[parentsSide], parents, v)
	}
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

func (p *pairing) draw(c kit.Canvas, r gmath.Rect, parents []protocol.Pet, v *desk.View) {
	var answer *game.Pairing
	if len(parents) == 2 {
		answer = p.answer(parents[0], parents[1], v)
	}
	col := kit.NewColumn(r, 6)
	if answer != nil {
		drawVerdict(c, col, answer, parents[0], v)
	}
	odds := func(c kit.Canvas, col *kit.Column) {
		if len(parents) < 2 {
			advice := "Choose two to see the odds. Each parent spends 1 fertility, and the egg hatches once you have carried it %d blocks."
			c.Text(col, fmt.Sprintf(advice, v.Catalog.Rules.HatchBlocks), kit.Style{Color: kit.Muted, Align: kit.Centre})
		} else if answer != nil && answer.Entity != "" {
			drawOdds(c.Named("odds"), col, answer, v)
		}
		c.Text(col, eggsCaption(v), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted, Align: kit.Centre})
	}
	c.Page("odds", col.Rest(), 4, &p.scroll, func(c kit.Canvas, col *kit.Column) {
		if r.Height() < lowPage && len(parents) == 2 { // the odds must be in sight of the button
			odds(c, col)
			p.drawParents(c, col, parents, v)
			return
		}
		p.drawParents(c, col, parents, v)
		col.Skip(6)
		odds(c, col)
	})
}

func (p *pairing) drawParents(c kit.Canvas, col *kit.Column, parents []protocol.Pet, v *desk.View) {
	for i, hint := range [...]string{"First parent", "Second parent"} {
		slot, row := c.Named(fmt.Sprint("parent", i)), col.Next(rowHeight)
		if i >= len(parents) {
			slot.Outline(row, 8, 1, kit.Edge)
			slot.Label(hint, row, kit.Style{Color: kit.Muted, Align: kit.Centre})
			continue
		}
		slot = slot.About(string(parents[i].ID))
		if slot.IconButton("clear", "icons/close.svg", "Choose another", drawPet(slot, row, parents[i], v, c.Target(26))[0]) {
			p.chosen, p.side = slices.DeleteFunc(p.chosen, func(id protocol.PetID) bool { return id == parents[i].ID }), matesSide
		}
	}
}

// drawVerdict takes the button, or why there is none, from the bottom of a column.
func drawVerdict(c kit.Canvas, col *kit.Column, answer *game.Pairing, first protocol.Pet, v *desk.View) {
	if style := (kit.Style{Size: kit.SmallSize, Color: kit.Danger, Align: kit.Centre}); answer.Refusal != "" {
		c.Paragraph(answer.Refusal, col.Last(c.ParagraphHeight(answer.Refusal, col.Width(), style)).Min, col.Width(), style)
		return
	}
	order := &game.Breed{Mob: v.Dialog.Mob, First: answer.First, Second: answer.Second, Fertility: first.Fertility}
	desk.SendButton(c.About(fmt.Sprint(*order)), "breed", "Breed, for 1 fertility each", col.Last(c.Target(32)), kit.Main, order, v)
}

func drawOdds(c kit.Canvas, col *kit.Column, answer *game.Pairing, v *desk.View) {
	const line = 18
	head := col.Row(40, 8)
	c.Spot("egg", head.Rest()) // so that the arrows scroll up to it
	c.Icon("icons/egg.svg", head.Next(40), shellOf(answer.Entity, v))
	lines := kit.NewColumn(head.Rest(), 0)
	c.Label(answer.SpeciesName+" egg", lines.Next(22), kit.Style{Bold: true, Color: kit.Gold})
	note := fmt.Sprintf("Level 1 · fertility %d · hatches in %d blocks", answer.Fertility, v.Catalog.Rules.HatchBlocks)
	c.Label(note, lines.Rest(), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	drawChance(c, col.Next(line), "Shimmering", answer.Shimmer, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold})
	for _, q := range answer.Quirks {
		r := col.Next(line)
		drawChance(c, r, depict.QuirkName(q.Quirk, v.Catalog), q.Chance, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Lilac})
		c.StyledTooltip(c.Region(string(q.Quirk), r), func() []kit.TipLine { return depict.QuirkTip(q.Quirk, v.Catalog) })
	}
}

func drawChance(c kit.Canvas, line gmath.Rect, name string, chance float64, style kit.Style) {
	row := kit.NewRow(line, 5)
	c.Label(name, row.Next(115), style)
	c.Label(strconv.FormatFloat(100*chance, 'g', 3, 64)+"%", row.Last(55), kit.Style{Size: kit.SmallSize, Align: kit.Right})
	c.Bar(kit.Pad(row.Rest(), 0, 4), chance, style.Color, "")
}
