package hud

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

const cueBeatMillis = 1100

// cue is a button that a quest wants pressed, with what to say beside it.
type cue struct{ control, words string }

func (h *HUD) cueFor(o content.Objective, v *View) cue {
	keyed := func(words string, action keymap.Action) string {
		if key := v.Keys.Label(action); key != "" {
			return words + " [" + key + "]"
		}
		return words
	}
	switch o.Type {
	case content.ObjectiveTame:
		target, _ := v.Entity(v.Target.ID)
		switch {
		case !v.Target.Tameable || !lead.Counts(o, target.Appear) || v.Target.Offer.Refusal != "" || isTaming(v):
		case h.prompted != 0:
			return cue{control: "tamingPrompt.confirm"}
		default:
			return cue{control: "target.tame"}
		}
	case content.ObjectiveFly:
		if v.Roster.Active == "" && len(v.Roster.Pets) > 0 {
			return cue{"menuButtons.pets", keyed("Summon a pet", keymap.Pets)}
		}
		if v.Roster.Active != "" && v.You.Altitude == 0 && !v.Grounded {
			return cue{"actionBar.fly", keyed("Take off", keymap.Fly)}
		}
	case content.ObjectiveVisit:
		room, ok := lead.RoomOf(o, v.Snapshot)
		if ok && v.You.Altitude > 0 && room.Area.Contains(v.You.Pos) && v.Map.Grid().Floor(terrain.PointAt(v.You.Pos)) == 0 {
			return cue{"actionBar.fly", keyed("Land here", keymap.Fly)}
		}
	case content.ObjectiveEditLayout:
		return cue{"menuButtons.layout", keyed("Edit the layout", keymap.Layout)}
	}
	return cue{}
}

// drawCue marks the first button that a quest waits for, wherever the layout has
// put it. Only the leading quest asks for what has no place, so that no cue works against the needle.
func (h *HUD) drawCue(c kit.Canvas, v *View) {
	for rank, progress := range lead.Quests(v.Snapshot) {
		for _, o := range lead.Steps(progress, v.Snapshot) {
			if rank > 0 && lead.Anywhere(o) {
				continue
			}
			wanted := h.cueFor(o, v)
			if i := slices.IndexFunc(c.Controls(), func(k kit.Control) bool { return k.Name == wanted.control }); i >= 0 {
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

// drawCallout puts words beside a button, on the side that faces the middle of the screen.
func drawCallout(c kit.Canvas, button gmath.Rect, words string) {
	if words == "" {
		return
	}
	const gap = 14
	style := kit.Style{Bold: true, Color: kit.Night, Align: kit.Centre}
	size := gmath.Vec{X: c.Measure(words, style) + 20, Y: 26}
	var side gmath.Vec
	switch place := button.Center().Div(c.Size()); {
	case place.X > 0.85:
		side.X = -1
	case place.X < 0.15:
		side.X = 1
	case place.Y > 0.5:
		side.Y = -1
	default:
		side.Y = 1
	}
	corner := button.Center().Add(side.Mul(button.Size().Add(size).Mulf(0.5))).Add(side.Mulf(gap)).Sub(size.Mulf(0.5))
	chip := gmath.Rect{Min: corner, Max: corner.Add(size)}
	c.Fill(kit.Inset(chip, -2), 10, kit.Night)
	c.Fill(chip, 8, kit.Gold)
	c.Label(words, chip, style)
}
