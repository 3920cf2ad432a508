package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/window/evolve"
	"github.com/wildbond/wildbond/client/internal/ui/window/stable"
	"github.com/wildbond/wildbond/shared/protocol"
)

const rosterTab, stableTab, eggsTab, guideTab = "roster", "stable", "eggs", "guide"

// roster is the pets window: a list and the chosen pet. Its other tabs are the stable, the eggs and the field guide.
type roster struct {
	tab          string
	guide        fieldGuide
	stable       stable.List
	eggs, scroll kit.Scroll
	panes        desk.Panes
	chosen       protocol.PetID
	ticked       map[protocol.PetID]bool
	card         petCard
}

func petsWindow() desk.Window {
	r := &roster{ticked: map[protocol.PetID]bool{}}
	return desk.Window{
		Action: keymap.Pets, Title: "Pets", Icon: "icons/pets.svg", Size: gmath.Vec{X: 600, Y: 462}, Home: gmath.Vec{X: -0.2, Y: -0.3},
		Draw: r.draw,
		Heading: func(v *desk.View) string {
			if r.tab == guideTab {
				return "Field guide"
			}
			return fmt.Sprintf("Pets · %d of %d", len(v.Roster.Pets), v.Catalog.Rules.RosterCap)
		},
		Closed: func(*desk.View) { *r = roster{ticked: map[protocol.PetID]bool{}} },
	}
}

func (r *roster) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const oddsWidth, leastTabs = 170, 340
	col := kit.NewColumn(gmath.Rect{Max: size}, 8)
	head, odds := kit.NewRow(col.Rest(), 0), v.Shimmer.OneIn > 0 && v.Catalog.Rules.Pets
	if odds && size.X >= leastTabs+oddsWidth {
		drawShimmerOdds(c, kit.NewColumn(head.Last(oddsWidth), 0).Next(c.Target(desk.TabHeight)), v)
	} else if odds {
		drawShimmerOdds(c, col.Last(18), v)
	}
	tabs := kit.NewColumn(head.Rest(), 0)
	desk.DrawTabs(c, tabs, []string{rosterTab, stableTab, eggsTab, guideTab}, &r.tab)
	col.Next(tabs.Used())
	switch r.tab {
	case guideTab:
		r.guide.draw(c.Named(guideTab), col.Rest(), v)
	case stableTab:
		r.stable.Draw(c.Named(stableTab), col.Rest(), v)
	case eggsTab:
		stable.DrawEggs(c.Named(eggsTab), col.Rest(), &r.eggs, v)
	default:
		r.drawPets(c, col.Rest(), v)
	}
}

func (r *roster) drawPets(c kit.Canvas, area gmath.Rect, v *desk.View) {
	pets := v.Roster.Pets
	if len(pets) == 0 {
		advice := "Wound an animal, then " + strings.ToLower(c.ClickWord()) + " Tame. A rare creature is caught into an item: use that from your bag. The guide shows where each kind lives."
		if !v.Catalog.Rules.Pets {
			advice = "Pets are switched off on this server."
		}
		desk.DrawEmpty(c, area, "icons/pets.svg", "No pets yet", advice)
		return
	}
	chosen := max(0, slices.IndexFunc(pets, func(p protocol.Pet) bool { return p.ID == cmp.Or(r.chosen, v.Roster.Active) }))
	if r.chosen != pets[chosen].ID { // the one on the card has gone
		r.chosen, r.panes.Details = pets[chosen].ID, false
	}
	list, card := r.panes.Lay(c, area, 240+c.Target(30), 270, "All pets")
	if !list.IsEmpty() {
		r.drawList(c, kit.NewColumn(list, 8), v)
	}
	if !card.IsEmpty() {
		r.card.draw(c.About(string(pets[chosen].ID)), card, pets[chosen], v)
	}
}

func (r *roster) drawList(c kit.Canvas, col *kit.Column, v *desk.View) {
	ticked := slices.DeleteFunc(slices.Clone(v.Roster.Pets), func(p protocol.Pet) bool { return !r.ticked[p.ID] })
	label := "Tick pets to release several"
	if len(ticked) > 0 {
		label = fmt.Sprintf("Release ticked (%d)…", len(ticked))
	}
	var footer gmath.Rect
	if len(ticked) > 0 || !c.Compact() { // a phone has no room for a hint
		footer = col.Last(c.Target(26))
	}
	c.Page("list", col.Rest(), 4, &r.scroll, func(c kit.Canvas, col *kit.Column) {
		for i, pet := range v.Roster.Pets {
			r.drawRow(c.Named(fmt.Sprint("list.", i)).About(string(pet.ID)), col.Next(59), pet, v)
		}
	})
	if !footer.IsEmpty() && c.Button("releaseTicked", label, footer, desk.Enabled(len(ticked) > 0, kit.Ordinary)) {
		askToRelease(v, ticked...)
	}
}

func (r *roster) drawRow(c kit.Canvas, area gmath.Rect, pet protocol.Pet, v *desk.View) {
	desk.DrawWell(c, area)
	if pet.ID == r.chosen {
		c.Fill(area, 8, kit.Plum)
		c.Outline(area, 8, 1.5, kit.Gold)
	}
	row, ticked := kit.NewRow(area, 0), r.ticked[pet.ID]
	row.Next(4)
	tick := row.Next(c.Target(26))
	response := c.Clickable("row", row.Rest())
	if response.Clicked {
		r.chosen, r.panes.Details = pet.ID, true
	}
	if response.Hovered && pet.ID != r.chosen {
		c.Fill(area, 8, kit.Alpha(kit.White, 0.06))
	}
	if c.Checkbox("tick", "", tick, &ticked) {
		r.ticked[pet.ID] = ticked
	}
	portrait := kit.Middle(row.Next(43), 43, 43)
	desk.DrawPetPortrait(c, portrait, pet, v)
	evolve.DrawMark(c, kit.Box(portrait.Max.X-16, portrait.Max.Y-16, 18, 18), pet, v)

	lines, small := kit.NewColumn(kit.Pad(row.Rest(), 6, 3), 0), kit.Style{Size: kit.SmallSize, Color: kit.Lilac}
	c.FittedLabel(pet.Name, lines.Next(19), kit.Style{Bold: true})
	state := lines.Row(17, 6)
	c.Label(desk.QuirksWithin(c, lines.Width(), small, pet, v), lines.Next(17), small)
	status, tint := desk.StatusOf(pet)
	level := fmt.Sprint("Lv ", pet.Level)
	state.Next(c.Label(level, state.Rest(), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted}))
	state.Next(c.Label(status, state.Rest(), kit.Style{Size: kit.SmallSize, Color: tint}))
	if pet.Status != protocol.PetDormant {
		bars := kit.NewColumn(state.Last(min(lines.Width()-104, state.Rest().Width())), 1)
		c.Bar(bars.Next(9), float64(pet.HP)/float64(max(1, pet.MaxHP)), kit.Health, "")
		c.Bar(bars.Next(6), depict.XPShare(v.Catalog.LevelXP, int(pet.Level), int(pet.XP)), kit.XP, "")
	}
}

func askToRelease(v *desk.View, pets ...protocol.Pet) {
	var ids []protocol.PetID
	var names []string
	for _, pet := range pets {
		ids = append(ids, pet.ID)
		if len(names) < 12 { // more would not fit on the screen
			names = append(names, fmt.Sprintf("%s (level %d)", pet.Name, pet.Level))
		}
	}
	if more := len(pets) - len(names); more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	title := fmt.Sprintf("Release %d pets?", len(pets))
	if len(pets) == 1 {
		title = "Release " + pets[0].Name + "?"
	}
	do := v.Do
	v.Desk.Ask(desk.Prompt{
		Title: title, Text: strings.Join(names, ", ") + " will return to the wild for good. This cannot be undone.",
		Verb: "Release", Grave: true,
		Confirm: func() { do.Send(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: ids}) },
		Stands: func(v *desk.View) bool {
			return !slices.ContainsFunc(ids, func(id protocol.PetID) bool {
				return !slices.ContainsFunc(v.Roster.Pets, func(p protocol.Pet) bool { return p.ID == id })
			})
		},
	})
}
