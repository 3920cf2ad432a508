// Package duel is the small window that shows both pets of a duel, to their owners and to onlookers.
package duel

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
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
	namesHeight  = 33
	gap          = 8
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
		Action: action, Icon: "icons/attack.svg", Home: gmath.Vec{Y: -0.65}, Aside: true,
		Sized: func(c kit.Canvas, room gmath.Vec, v *desk.View) gmath.Vec {
			width := min(440, room.X)
			return gmath.Vec{X: width, Y: c.HeightOf(width, gap, func(c kit.Canvas, col *kit.Column) { draw(c, col, v) })}
		},
		Draw: func(c kit.Canvas, size gmath.Vec, v *desk.View) {
			draw(c, kit.NewColumn(gmath.Rect{Max: size}, gap), v)
		},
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

func draw(c kit.Canvas, col *kit.Column, v *desk.View) {
	d, beside := v.Duel, (col.Width()-clockWidth)/2-portraitSide-gap
	names := make([]gmath.Rect, 2)
	if max(namesWidth(c, d.Left), namesWidth(c, d.Right)) > beside {
		names = col.Row(namesHeight, gap).Even(2)
		col.Skip(-gap / 2)
	}
	pets := col.Row(portraitSide, 0).Split(beside+portraitSide+gap, clockWidth, beside+portraitSide+gap)
	drawPet(c.Named("left"), pets[0], names[0], d.Left, kit.Left, v)
	drawPet(c.Named("right"), pets[2], names[1], d.Right, kit.Right, v)
	drawClock(c, pets[1], v)

	const buttonWidth = 88
	note := desk.Lines{{Text: "Just for fun: both pets leave as they came.", Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}}}
	if d.Result != "" {
		note[0].Text, note[0].Style.Color = d.Result, kit.Gold
	}
	foot := col.Row(max(c.Target(32), note.Height(c, col.Width()-buttonWidth-gap)), gap)
	if rival := rivalOf(v); rival != "" {
		if button := kit.Middle(foot.Last(buttonWidth), buttonWidth, c.Target(28)); d.Result == "" {
			desk.SendButton(c, "yield", "Yield", button, kit.Ordinary, &game.YieldDuel{}, v)
		} else {
			desk.SendButton(c, "rematch", "Rematch", button, kit.Main, &game.Invite{Activity: game.ActivityDuel, Name: rival}, v)
		}
	}
	note.Draw(c, foot.Rest())
}

// namesWidth allows for a win, so that the window keeps its shape at the end.
func namesWidth(c kit.Canvas, pet game.Duellist) float64 {
	return max(c.Measure(pet.Name, kit.Style{Bold: true}), c.Measure(pet.Owner+" wins!", kit.Style{Size: kit.SmallSize, Bold: true}))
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
		text, style.Color = phrase.Countdown(int32(math.Ceil(max(0, until(d.Ends))))), kit.Paper
	}
	c.Label(text, r, style)
}

// drawPet has the portrait on the outer side. If names is empty they go beside it.
func drawPet(c kit.Canvas, r, names gmath.Rect, pet game.Duellist, side kit.Align, v *desk.View) {
	hp, maxHP := int(pet.HP), int(pet.MaxHP)
	var effects []protocol.Effect
	if e, seen := v.Entity(pet.ID); seen && v.Duel.Result == "" {
		hp, maxHP, effects = e.HP, e.MaxHP, e.Effects // these come on every tick
	}
	row := kit.NewRow(r, gap)
	outer := row.Next
	if side == kit.Right {
		outer = row.Last
	}
	portrait := outer(portraitSide)
	health := kit.Middle(row.Rest(), row.Rest().Width(), 17)
	if names.IsEmpty() {
		col := kit.NewColumn(row.Rest(), 2)
		names, health = col.Next(namesHeight), col.Rest()
	}
	ring, note, noteStyle := kit.Edge, pet.Owner+"'s", kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: side}
	switch {
	case pet.Won:
		ring, note, noteStyle.Color, noteStyle.Bold = kit.Gold, pet.Owner+" wins!", kit.Gold, true
	case v.Duel.Left.Won || v.Duel.Right.Won:
		c = c.Faded(0.55)
	}
	depict.Portrait(c, art.LookOfEntity(v.Catalog, pet.Entity).Shimmering(pet.Shimmering), portrait, ring)
	hud.DrawEffects(c, portrait, effects, v.View)
	lines := kit.NewColumn(names, 0)
	c.FittedLabel(note, lines.Next(15), noteStyle)
	c.FittedLabel(pet.Name, lines.Rest(), kit.Style{Bold: true, Align: side})
	depict.Health(c, health, hp, maxHP)
}
