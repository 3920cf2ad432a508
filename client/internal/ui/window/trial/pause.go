package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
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

// PauseWindow returns the window that announces a wave, and offers the pets that suit it best.
func PauseWindow() desk.Window {
	var last game.TrialRun
	return desk.Window{
		Action: pauseAction, Icon: "icons/attack.svg", Size: gmath.Vec{X: 470, Y: 112}, Home: gmath.Vec{Y: -0.72}, Draw: drawPause,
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

func drawPause(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const side, gap, top = 48, 6, 60
	run := v.Trial.Run
	hud.Portrait(c, art.LookOfEntity(v.Catalog, run.Mob), kit.Box(0, 0, side, side), kit.Edge)
	title, advice := "No element", "Any pet will do."
	if element := v.Catalog.Elements[run.Element]; element != nil {
		hud.DrawElementBadge(c, kit.Box(side-18, side-20, 22, 22), element)
		var names []string
		for _, e := range v.Catalog.Elements.Beating(element.ID) {
			names = append(names, e.Name)
		}
		if title = element.Name; len(names) > 0 {
			advice = "Weak to " + strings.Join(names, " and ") + "."
		}
	}
	width := size.X - side - 120
	c.Label(title, kit.Box(side+12, 2, width, 24), kit.Style{Size: 18, Bold: true, Color: kit.Gold})
	hud.DrawFitted(c, advice, kit.Box(side+12, 26, width, 18), kit.Style{Color: kit.Muted})
	desk.SendButton(c, "ready", "Ready", kit.Box(size.X-96, 8, 96, 32), kit.Main, &game.TrialOrder{Verb: game.TrialStart}, v)

	pets := choices(v)
	if len(pets) == 0 {
		c.Label("You have no pet that can fight.", kit.Box(0, top, size.X, size.Y-top), kit.Style{Color: kit.Muted, Align: kit.Centre})
	}
	pitch := (size.X + gap) / offered
	for i, pet := range pets {
		drawChoice(c.About(string(pet.ID)), kit.Box(float64(i)*pitch, top, pitch-gap, size.Y-top), pet, v)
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
		if c.Tooltip(response, "Click to bring it out."); response.Clicked {
			v.Do.Send(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{pet.ID}})
		}
		verdict += fmt.Sprint(" · Lv ", pet.Level)
	}
	side := r.Height() - 12
	desk.DrawPetPortrait(c, kit.Box(r.Min.X+6, r.Min.Y+6, side, side), pet, v)
	hud.DrawElementBadge(c, kit.Box(r.Min.X+side-8, r.Max.Y-20, 16, 16), v.Catalog.Elements[pet.Element])
	line := func(y float64) gmath.Rect { return kit.Box(r.Min.X+side+13, r.Min.Y+y, r.Width()-side-17, 18) }
	c.Label(pet.Name, line(7), kit.Style{Bold: true})
	hud.DrawFitted(c, hud.Capitalised(verdict), line(26), kit.Style{Size: kit.SmallSize, Bold: true, Color: tint})
}
