package trial

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pauseAction has no key: each pause opens the window.
const pauseAction keymap.Action = "window.wave"

// offered is how many pets a pause offers.
const offered = 3

const pauseGap = 10

// PauseWindow returns the window that announces a wave, and offers the pets that suit it best.
func PauseWindow() desk.Window {
	var last game.TrialRun
	return desk.Window{
		Action: pauseAction, Icon: "icons/attack.svg", Home: gmath.Vec{Y: -0.72},
		Sized: func(c kit.Canvas, room gmath.Vec, v *desk.View) gmath.Vec {
			width := min(room.X, desk.Roomy(c, gmath.Vec{X: 470}).X)
			return gmath.Vec{X: width, Y: c.HeightOf(width, pauseGap, func(c kit.Canvas, col *kit.Column) { drawPause(c, col, v) })}
		},
		Draw: func(c kit.Canvas, size gmath.Vec, v *desk.View) {
			drawPause(c, kit.NewColumn(gmath.Rect{Max: size}, pauseGap), v)
		},
		Heading: func(v *desk.View) string {
			return fmt.Sprintf("Wave %d in %d s", v.Trial.Run.Wave, hud.TrialSeconds(v.View))
		},
		Watch: func(v *desk.View) {
			switch run := v.Trial.Run; {
			case run.Wave == 0 || run.Fighting || v.Session.Phase == replica.Reconnecting:
				v.Desk.Close(pauseAction)
			case run != last:
				v.Desk.Open(pauseAction)
			}
			last = v.Trial.Run
		},
	}
}

func drawPause(c kit.Canvas, col *kit.Column, v *desk.View) {
	const side = 48
	run, head := v.Trial.Run, col.Row(side, 12)
	portrait := head.Next(side)
	depict.Portrait(c, art.LookOfEntity(v.Catalog, run.Mob), portrait, kit.Edge)
	title, advice := "No element", "Any pet will do."
	if element := v.Catalog.Elements[run.Element]; element != nil {
		depict.ElementBadge(c, kit.Box(portrait.Max.X-18, portrait.Max.Y-20, 22, 22), element)
		title = element.Name
		if weakness := hud.WeaknessOf(element, v.View); weakness != "" {
			advice = "Weak to " + weakness + "."
		}
	}
	desk.SendButton(c, "ready", "Ready", kit.Middle(head.Last(96), 96, c.Target(32)), kit.Main, &game.TrialOrder{Verb: game.TrialStart}, v)
	lines := kit.NewColumn(head.Rest(), 0)
	c.Label(title, lines.Next(26), kit.Style{Size: 18, Bold: true, Color: kit.Gold})
	c.FittedLabel(advice, lines.Next(18), kit.Style{Color: kit.Muted})

	pets, longest := choices(v), 88.0
	if len(pets) == 0 {
		c.Text(col, "You have no pet that can fight.", kit.Style{Color: kit.Muted, Align: kit.Centre})
	}
	for _, pet := range pets {
		longest = max(longest, c.Measure(pet.Name, kit.Style{Bold: true}))
	}
	for i, r := range col.Grid(len(pets), longest+60, 52, 6) {
		drawChoice(c.About(string(pets[i].ID)), r, pets[i], v)
	}
}

func matchupOf(pet protocol.Pet, v *desk.View) content.Matchup {
	return v.Catalog.Elements.Matchup(pet.Element, v.Trial.Run.Element)
}

// choices returns the pets that can fight, the best matched and then the highest first.
func choices(v *desk.View) []protocol.Pet {
	pets := slices.DeleteFunc(slices.Clone(v.Roster.Pets), func(p protocol.Pet) bool {
		return p.Status != protocol.PetActive && p.Status != protocol.PetResting
	})
	slices.SortStableFunc(pets, func(a, b protocol.Pet) int {
		return cmp.Or(cmp.Compare(matchupOf(b, v), matchupOf(a, v)), cmp.Compare(b.Level, a.Level))
	})
	return pets[:min(len(pets), offered)]
}

func drawChoice(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *desk.View) {
	verdict, tint := hud.VerdictOf(matchupOf(pet, v))
	if pet.Status == protocol.PetActive {
		desk.DrawWell(c, r)
		c.Outline(r, 8, 1.5, kit.Gold)
		verdict += " · out"
	} else {
		response := c.ButtonFace("pet."+pet.Name, r, kit.Ordinary)
		if c.Tooltip(response, c.ClickWord()+" to bring it out."); response.Clicked {
			v.Do.Send(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{pet.ID}})
		}
		verdict += fmt.Sprint(" · Lv ", pet.Level)
	}
	row := kit.NewRow(kit.Inset(r, 6), 6)
	desk.DrawPetPortrait(c, row.Next(row.Rest().Height()), pet, v)
	lines := kit.NewColumn(row.Rest(), 0)
	c.Label(pet.Name, lines.Next(20), kit.Style{Bold: true})
	c.FittedLabel(phrase.Capitalised(verdict), lines.Rest(), kit.Style{Size: kit.SmallSize, Bold: true, Color: tint})
}
