// Package duel is the small window that shows both pets of a duel, to their owners and to onlookers.
package duel

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// action has no key: a duel opens the window, and so does selecting a pet that is in one.
const action keymap.Action = "window.duel"

const (
	portraitSide = 52
	clockWidth   = 68
)

// occasion is what the window is opened for. One that the player has closed opens again for the next.
type occasion struct {
	starts         uint32
	left, selected protocol.ID
}

// Window returns the duel window.
func Window() desk.Window {
	var last occasion
	return desk.Window{
		Action: action, Icon: "icons/attack.svg", Size: gmath.Vec{X: 440, Y: 92}, Home: gmath.Vec{Y: -0.65}, Draw: draw,
		Heading: func(v *desk.View) string { return fmt.Sprint("Pet duel at level ", v.Duel.Level) },
		Watch: func(v *desk.View) {
			now := occasion{starts: v.Duel.Starts, left: v.Duel.Left.ID}
			if id := v.Target.ID; id == v.Duel.Left.ID || id == v.Duel.Right.ID {
				now.selected = id
			}
			switch {
			case now.left == 0 || v.Session.Phase == replica.Reconnecting:
				v.Desk.Close(action)
			case now != last:
				v.Desk.Open(action)
			}
			last = now
		},
	}
}

func draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	d, width := v.Duel, (size.X-clockWidth)/2
	drawPet(c.Named("left"), kit.Box(0, 0, width, portraitSide), d.Left, kit.Left, v)
	drawPet(c.Named("right"), kit.Box(size.X-width, 0, width, portraitSide), d.Right, kit.Right, v)
	drawClock(c, kit.Box(width, 0, clockWidth, portraitSide), v)

	foot, button := kit.Box(0, size.Y-32, size.X, 32), kit.Box(size.X-84, size.Y-28, 84, 28)
	if rival := rivalOf(v); rival != "" {
		foot.Max.X = button.Min.X - 8
		if d.Result == "" {
			desk.SendButton(c, "yield", "Yield", button, kit.Ordinary, &game.YieldDuel{}, v)
		} else {
			desk.SendButton(c, "rematch", "Rematch", button, kit.Main, &game.Invite{Activity: game.ActivityDuel, Name: rival}, v)
		}
	}
	text, style := "Just for fun: both pets leave as they came.", kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	if d.Result != "" {
		text, style.Color = d.Result, kit.Gold
	}
	top := foot.Center().Y + 2 - c.ParagraphHeight(text, foot.Width(), style)/2
	c.Paragraph(text, gmath.Vec{Y: top}, foot.Width(), style)
}

// rivalOf returns the other owner, or "" for an onlooker.
func rivalOf(v *desk.View) string {
	switch v.You.Name {
	case v.Duel.Left.Owner:
		return v.Duel.Right.Owner
	case v.Duel.Right.Owner:
		return v.Duel.Left.Owner
	default:
		return ""
	}
}

// drawClock shows the countdown, then the time that is left.
func drawClock(c kit.Canvas, r gmath.Rect, v *desk.View) {
	until := func(tick uint32) float64 { return (float64(tick) - v.Tick) / motion.TicksPerSecond }
	text, style := "", kit.Style{Size: 18, Bold: true, Color: kit.Gold, Align: kit.Centre}
	switch d := v.Duel; {
	case d.Result != "":
		text, style.Color = "vs", kit.Muted
	case until(d.Starts) > 0:
		text, style.Size = fmt.Sprint(math.Ceil(until(d.Starts))), 38
	case until(d.Starts) > -1.5:
		text = "Fight!"
	default:
		text, style.Color = hud.Countdown(int32(math.Ceil(max(0, until(d.Ends))))), kit.Paper
	}
	c.Label(text, r, style)
}

// drawPet has the portrait on the outer side.
func drawPet(c kit.Canvas, r gmath.Rect, pet game.Duellist, side kit.Align, v *desk.View) {
	hp, maxHP := int(pet.HP), int(pet.MaxHP)
	var effects []protocol.Effect
	if e, seen := v.Entity(pet.ID); seen && v.Duel.Result == "" {
		hp, maxHP, effects = e.HP, e.MaxHP, e.Effects // these come on every tick
	}
	portrait := kit.Box(r.Min.X+float64(side)*(r.Width()-portraitSide), r.Min.Y, portraitSide, portraitSide)
	line := func(y, height float64) gmath.Rect {
		return kit.Box(r.Min.X+float64(1-side)*(portraitSide+8), r.Min.Y+y, r.Width()-portraitSide-8, height)
	}
	ring, note, noteStyle := kit.Edge, pet.Owner+"'s", kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: side}
	switch {
	case pet.Won:
		ring, note, noteStyle.Color, noteStyle.Bold = kit.Gold, pet.Owner+" wins!", kit.Gold, true
	case v.Duel.Left.Won || v.Duel.Right.Won:
		c = c.Faded(0.55)
	}
	hud.Portrait(c, art.LookOfEntity(v.Catalog, pet.Entity).Shimmering(pet.Shimmering), portrait, ring)
	hud.DrawEffects(c, portrait, effects, v.View)
	c.Label(note, line(0, 15), noteStyle)
	c.Label(pet.Name, line(14, 19), kit.Style{Bold: true, Align: side})
	hud.DrawHealth(c, line(35, 17), hp, maxHP)
}
