package hud

import (
	"cmp"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/deed"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// hoverDelay is how long the cursor rests on a mob before it is described.
const hoverDelay = 350 * time.Millisecond

// hover is the entity under the cursor in the world.
type hover struct {
	id    protocol.ID
	since time.Time
}

// RoomDescription returns how a mob looks from afar.
func RoomDescription(e replica.Entity, v *gameview.View) string {
	return cmp.Or(v.Catalog.Entities[e.Entity].RoomDescription, nameOf(e, v)+" is here.")
}

// Hover describes the mob that the cursor rests on in the world; id is 0 for none.
// The player's foe is left out, so that no tooltip covers a fight.
func (h *HUD) Hover(c kit.Canvas, id protocol.ID, v *gameview.View) {
	if id != h.hover.id {
		h.hover = hover{id, c.Now}
	}
	e, ok := v.Entity(id)
	if !ok || e.Kind != protocol.KindMob || e.Scenery || id == v.Status.Attacking || c.Now.Sub(h.hover.since) < hoverDelay && !c.Peeking() {
		return
	}
	c.StyledTooltip(kit.Response{Hovered: true}, func() []kit.TipLine {
		lines := []kit.TipLine{{Text: RoomDescription(e, v)}}
		if deed.Talks(e, v.You.ID) {
			lines = append(lines, kit.TipLine{Text: c.ByDevice("Right-click", "Tap twice", "Press "+v.Keys.Label(keymap.Act)) + " to talk.", Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
		}
		return lines
	})
}

// inspect makes a mob's portrait give its look description: in a tooltip, and on a click in the chat.
// A player's opens their menu.
func (h *HUD) inspect(c kit.Canvas, portrait gmath.Rect, e replica.Entity, v *gameview.View) {
	if e.Kind == protocol.KindPlayer {
		MenuPortrait(c, portrait, e.Name, v)
	}
	if e.Kind != protocol.KindMob {
		return
	}
	response, text := c.Region("portrait", portrait), cmp.Or(v.Catalog.Entities[e.Entity].LookDescription, RoomDescription(e, v))
	if c.Tooltip(response, text); response.Clicked {
		h.Hear(protocol.Line{Voice: protocol.VoiceStory, Text: text})
	}
}

// MenuPortrait makes a click with either button on a player's portrait open their menu.
func MenuPortrait(c kit.Canvas, portrait gmath.Rect, name string, v *gameview.View) {
	response := c.About(name).Clickable("portrait", portrait)
	if response.Hovered {
		c.Outline(portrait, portrait.Height(), 2, kit.White)
	}
	if response.Clicked || response.RightClicked {
		v.OpenPlayerMenu(name)
	}
}

func drawTalkButton(c kit.Canvas, r gmath.Rect, mob protocol.ID, v *gameview.View) {
	if c.Button("talk", "Talk", r, kit.Main) {
		v.Do.Approach(mob, v.Catalog.Rules.TalkRange, &protocol.Talk{Mob: mob})
	}
}
