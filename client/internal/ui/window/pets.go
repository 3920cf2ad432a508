package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/window/evolve"
	"github.com/wildbond/wildbond/client/internal/ui/window/stable"
	"github.com/wildbond/wildbond/shared/protocol"
)

const rosterTab, stableTab, eggsTab, guideTab = "roster", "stable", "eggs", "guide"

// roster is the pets window: a list on the left, and the chosen pet on the right. Its other tab is the field guide.
type roster struct {
	tab    string
	guide  fieldGuide
	stable stable.List
	scroll kit.Scroll
	chosen protocol.PetID
	ticked map[protocol.PetID]bool
	card   petCard
}

func petsWindow() desk.Window {
	r := &roster{ticked: map[protocol.PetID]bool{}}
	return desk.Window{
		Action: keymap.Pets, Title: "Pets", Icon: "icons/pets.svg", Size: gmath.Vec{X: 600, Y: 408 + quirksHeight}, Home: gmath.Vec{X: -0.2, Y: -0.3},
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
	const top = desk.TabHeight + 8
	desk.DrawTabs(c, kit.NewColumn(kit.Box(0, 0, size.X, desk.TabHeight), 0), []string{rosterTab, stableTab, eggsTab, guideTab}, &r.tab)
	drawShimmerOdds(c, kit.Box(size.X-170, 0, 170, desk.TabHeight), v)
	c, size.Y = c.At(gmath.Vec{Y: top}, 1), size.Y-top
	switch r.tab {
	case guideTab:
		r.guide.draw(c.Named(guideTab), size, v)
	case stableTab:
		r.stable.Draw(c.Named(stableTab), size, v)
	case eggsTab:
		stable.DrawEggs(c.Named(eggsTab), size, v)
	default:
		r.drawPets(c, size, v)
	}
}

func (r *roster) drawPets(c kit.Canvas, size gmath.Vec, v *desk.View) {
	pets := v.Roster.Pets
	if len(pets) == 0 {
		advice := "Wound an animal, then click Tame. A rare creature is caught into an item: use that from your bag. The guide shows where each kind lives."
		if !v.Catalog.Rules.Pets {
			advice = "Pets are switched off on this server."
		}
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/pets.svg", "No pets yet", advice)
		return
	}
	const width, pitch, footer = 280, 63, 38
	chosen := max(0, slices.IndexFunc(pets, func(p protocol.Pet) bool { return p.ID == cmp.Or(r.chosen, v.Roster.Active) }))
	r.chosen = pets[chosen].ID
	list := c.ScrollArea("list", kit.Box(0, 0, width, size.Y-footer), float64(len(pets))*pitch, &r.scroll)
	var ticked []protocol.Pet
	for i, pet := range pets {
		r.drawRow(list.Named(fmt.Sprint(i)).About(string(pet.ID)), kit.Box(0, float64(i)*pitch, width-kit.ScrollbarWidth, pitch-4), pet, v)
		if r.ticked[pet.ID] {
			ticked = append(ticked, pet)
		}
	}
	label := "Tick pets to release several"
	if len(ticked) > 0 {
		label = fmt.Sprintf("Release ticked (%d)…", len(ticked))
	}
	if c.Button("releaseTicked", label, kit.Box(0, size.Y-26, width-kit.ScrollbarWidth, 26), desk.Enabled(len(ticked) > 0, kit.Ordinary)) {
		askToRelease(v, ticked...)
	}
	r.card.draw(c.About(string(r.chosen)).At(gmath.Vec{X: width + 6}, 1), gmath.Vec{X: size.X - width - 6, Y: size.Y}, pets[chosen], v)
}

func (r *roster) drawRow(c kit.Canvas, row gmath.Rect, pet protocol.Pet, v *desk.View) {
	response := c.Clickable("row", row)
	desk.DrawWell(c, row)
	if response.Clicked {
		r.chosen = pet.ID
	}
	if pet.ID == r.chosen {
		c.Fill(row, 8, kit.Plum)
		c.Outline(row, 8, 1.5, kit.Gold)
	} else if response.Hovered {
		c.Fill(row, 8, kit.Alpha(kit.White, 0.06))
	}
	ticked := r.ticked[pet.ID]
	if c.Checkbox("tick", "", kit.Box(row.Min.X+5, row.Min.Y, 24, row.Height()), &ticked) {
		r.ticked[pet.ID] = ticked
	}
	desk.DrawPetPortrait(c, kit.Box(32, row.Min.Y+8, 43, 43), pet, v)
	evolve.DrawMark(c, kit.Box(59, row.Min.Y+35, 18, 18), pet, v)

	text := kit.Box(81, row.Min.Y+3, row.Max.X-90, 19)
	status, tint := desk.StatusOf(pet)
	name := text
	name.Max.X -= 6 + c.Label(fmt.Sprint("Lv ", pet.Level), text, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted, Align: kit.Right})
	c.Label(pet.Name, name, kit.Style{Bold: true})
	c.Label(status, text.Add(gmath.Vec{Y: 17}), kit.Style{Size: kit.SmallSize, Color: tint})
	c.Label(hud.QuirkNames(pet.Quirks, v.View), text.Add(gmath.Vec{Y: 34}), kit.Style{Size: kit.SmallSize, Color: kit.Lilac})
	if pet.Status != protocol.PetDormant {
		c.Bar(kit.Box(text.Max.X-90, row.Min.Y+23, 90, 9), float64(pet.HP)/float64(max(1, pet.MaxHP)), kit.Health, "")
		c.Bar(kit.Box(text.Max.X-90, row.Min.Y+33, 90, 6), hud.XPShare(v.Catalog.LevelXP, int(pet.Level), int(pet.XP)), kit.XP, "")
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
