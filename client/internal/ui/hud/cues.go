package hud

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/terrain"
)

const cueBeatMillis = 1100

// cue is a button that a quest wants pressed, with what to say beside it.
type cue struct{ control, words string }

// keyed adds an action's key to words, if it has one.
func keyed(words string, action keymap.Action, v *gameview.View) string {
	if key := v.Keys.Label(action); key != "" {
		return words + " [" + key + "]"
	}
	return words
}

// standIns are the controls that lead to a cue's, or do the same, where a layout does not show that.
var standIns = map[string]string{
	"actionBar.fly": "flight.fly", "menuButtons.pets": "menuButtons.more", "menuButtons.layout": "menuButtons.more",
}

func (h *HUD) cueFor(o content.Objective, v *gameview.View) cue {
	switch o.Type {
	case content.ObjectiveTame:
		target, _ := v.Entity(v.Target.ID)
		switch {
		case o.Element != "" && v.Catalog.Entities[target.Entity].Element != o.Element:
		case o.Quirk != "" && !slices.Contains(v.Target.Quirks.IDs(), o.Quirk):
		case !v.Target.Tameable || !lead.Counts(o, target.Appear) || v.Target.Offer.Refusal != "" || isTaming(v):
		case h.prompted != 0:
			return cue{control: "tamingPrompt.confirm"}
		default:
			return cue{control: "target.tame"}
		}
	case content.ObjectiveFly:
		if v.Roster.Active == "" && len(v.Roster.Pets) > 0 {
			return cue{"menuButtons.pets", keyed("Summon a pet", keymap.Pets, v)}
		}
		if v.Roster.Active != "" && v.You.Altitude == 0 && !v.Grounded {
			return cue{"actionBar.fly", keyed("Take off", keymap.Fly, v)}
		}
	case content.ObjectiveVisit:
		room, ok := lead.RoomOf(o, v.Snapshot)
		if ok && v.You.Altitude > 0 && room.Area.Contains(v.You.Pos) && v.Map.Grid().Floor(terrain.PointAt(v.You.Pos)) == 0 {
			return cue{"actionBar.fly", keyed("Land here", keymap.Fly, v)}
		}
	case content.ObjectiveEditLayout:
		return cue{"menuButtons.layout", keyed("Edit the layout", keymap.Layout, v)}
	case content.ObjectiveOrder:
		if v.PetBar.Foe != 0 {
			return cue{"petBar.attack", keyed("Send your pet", keymap.PetAttack, v)}
		}
	case content.ObjectivePerfectOrder:
		if v.PetBar.Open {
			return cue{control: "petBar.ability"}
		}
	case content.ObjectiveRide:
		return cue{"petBar.ride", keyed("Climb on", keymap.Ride, v)}
	case content.ObjectiveEvolve:
		if slices.ContainsFunc(v.Evolutions, game.Evolution.Ready) {
			return cue{"menuButtons.pets", keyed("A pet can evolve", keymap.Pets, v)}
		}
	}
	return cue{}
}

// drawCue marks the first button that a quest waits for, wherever the layout has
// put it. Only the leading quest asks for what has no place, so that no cue works against the needle.
func (h *HUD) drawCue(c kit.Canvas, v *gameview.View) {
	for rank, progress := range lead.Quests(v.Snapshot) {
		for _, o := range lead.Steps(progress, v.Snapshot) {
			if rank > 0 && lead.Anywhere(o) {
				continue
			}
			wanted := h.cueFor(o, v)
			if i := slices.IndexFunc(c.Controls(), func(k kit.Control) bool { return k.Name == wanted.control || k.Name == standIns[wanted.control] }); i >= 0 {
				button := c.Logical(c.Controls()[i].Area)
				drawPulse(c, button, v.ReducedMotion)
				drawCallout(c, button, wanted.words)
				return
			}
		}
	}
}

func drawPulse(c kit.Canvas, button gmath.Rect, still bool) {
	c.Outline(kit.Inset(button, -3), 10, 3, kit.Gold)
	if !still {
		t := float64(c.Now.UnixMilli()%cueBeatMillis) / cueBeatMillis
		c.Outline(kit.Inset(button, -3-12*t), 10+12*t, 3, kit.Alpha(kit.Gold, 1-t))
	}
}

func drawCallout(c kit.Canvas, button gmath.Rect, words string) {
	if words == "" {
		return
	}
	style := kit.Style{Bold: true, Color: kit.Night, Align: kit.Centre}
	chip := placeCallout(c, button, gmath.Vec{X: c.Measure(words, style) + 20, Y: 26})
	c.Fill(kit.Inset(chip, -2), 10, kit.Night)
	c.Fill(chip, 8, kit.Gold)
	c.Label(words, chip, style)
}

// placeCallout returns the place beside a button that is most on the screen and hides least of the other controls.
func placeCallout(c kit.Canvas, button gmath.Rect, size gmath.Vec) gmath.Rect {
	const gap = 14
	reach, flush := button.Size().Add(size).Mulf(0.5).Add(gmath.Vec{X: gap, Y: gap}), (size.X-button.Width())/2
	var places []gmath.Rect
	for _, offset := range []gmath.Vec{
		{Y: -reach.Y}, {Y: reach.Y}, {X: -reach.X}, {X: reach.X},
		{X: -flush, Y: -reach.Y}, {X: flush, Y: -reach.Y}, {X: -flush, Y: reach.Y}, {X: flush, Y: reach.Y},
		{X: -reach.X, Y: -size.Y}, {X: reach.X, Y: -size.Y},
	} {
		corner := button.Center().Add(offset).Sub(size.Mulf(0.5))
		places = append(places, gmath.Rect{Min: corner, Max: corner.Add(size)})
	}
	cost := func(place gmath.Rect) float64 {
		hidden := 10 * (size.X*size.Y - sharedArea(place, gmath.Rect{Max: c.Size()}))
		for _, control := range c.Controls() {
			hidden += sharedArea(place, c.Logical(control.Area))
		}
		return math.Round(hidden)
	}
	return slices.MinFunc(places, func(a, b gmath.Rect) int { return cmp.Compare(cost(a), cost(b)) })
}

func sharedArea(a, b gmath.Rect) float64 {
	shared := editor.Intersection(a, b)
	return max(0, shared.Width()) * max(0, shared.Height())
}
