package hud

import (
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var bolt, potion = game.Shortcut{Ability: "bolt"}, game.Shortcut{Item: "potion"}

// newBar has Bolt and a potion on the bar.
func newBar(t *testing.T) *table {
	tb := newTable(t)
	tb.game.Catalog.Abilities = map[content.AbilityID]*content.Ability{"bolt": {ID: "bolt"}}
	tb.game.Catalog.Items = map[content.ItemID]*content.Item{"potion": {
		ID: "potion", Name: "Potion", Type: content.ItemConsumable, CooldownSeconds: 30, CooldownGroup: "potions", Effects: &[]content.Effect{{Type: content.EffectHeal, Amount: 40}},
	}}
	tb.game.Abilities, tb.game.Bar = []replica.Cooldown{{Ability: "bolt"}}, &game.Bar{Slots: []game.Shortcut{bolt, potion}}
	tb.Driver = kittest.New(t, func(c kit.Canvas) {
		v := tb.view()
		tb.Draw(c, v)
		tb.DrawDragged(c, v)
	})
	tb.Frame(input.Frame{})
	return tb
}

// pressAndMove holds the button down, and lets go at a place that is worked out once the cursor has been at another.
func (tb *table) pressAndMove(from, via gmath.Vec, to func() gmath.Vec) {
	tb.FrameAfter(time.Second, input.Frame{Cursor: from, Left: input.Button{Down: true, Pressed: true}})
	tb.Frame(input.Frame{Cursor: via, Left: input.Button{Down: true}})
	tb.Frame(input.Frame{Cursor: to(), Left: input.Button{Released: true}})
	tb.Frame(input.Frame{})
}

func TestASlipIsAClickAndADragIsNone(t *testing.T) {
	tb := newBar(t)
	button, away := tb.Area("actionBar.cast.bolt"), gmath.Vec{X: 500, Y: 300}
	on := func(name string) func() gmath.Vec {
		return func() gmath.Vec { // Area would let the button go
			controls := tb.UI.Controls()
			return controls[slices.IndexFunc(controls, func(c kit.Control) bool { return c.Name == name })].Area.Center()
		}
	}
	at := func(place gmath.Vec) func() gmath.Vec { return func() gmath.Vec { return place } }

	slip := button.Center().Add(gmath.Vec{X: 15})
	tb.pressAndMove(button.Center(), slip, at(slip))
	tb.WantSent(&protocol.Cast{Ability: "bolt"})
	edge := gmath.Vec{X: button.Max.X - 1, Y: button.Center().Y}
	tb.pressAndMove(edge, edge.Add(gmath.Vec{X: 6}), at(edge.Add(gmath.Vec{X: 6})))
	tb.pressAndMove(button.Center(), away, on("actionBar.cast.bolt"))
	tb.pressAndMove(button.Center(), away, at(gmath.Vec{X: button.Center().X, Y: button.Min.Y - 15}))
	tb.WantSent()

	tb.pressAndMove(button.Center(), away, on("actionBar.use.potion"))
	tb.pressAndMove(button.Center(), away, on("actionBar.slot.3"))
	tb.pressAndMove(button.Center(), away, on("extraBar.slot.16"))
	tb.pressAndMove(button.Center(), away, at(away))
	tb.WantSent(
		&game.ArrangeBar{Verb: game.BarPlace, Shortcut: bolt, Slot: 1}, &game.ArrangeBar{Verb: game.BarPlace, Shortcut: bolt, Slot: 2},
		&game.ArrangeBar{Verb: game.BarPlace, Shortcut: bolt, Slot: 15}, &game.ArrangeBar{Verb: game.BarRemove, Shortcut: bolt},
	)

	tb.game.Bar = nil // an older server would ignore the order
	tb.Frame(input.Frame{})
	tb.pressAndMove(tb.Area("actionBar.cast.bolt").Center(), away, at(away))
	tb.WantSent()
}

func TestAnItemsSlotShowsItsCountAndItsWait(t *testing.T) {
	tb := newBar(t)
	tb.game.Bag = []protocol.Stack{{Item: "potion", Count: 99}, {Item: "potion", Count: 8}}
	tb.game.ItemCooldowns = []replica.ItemCooldown{{Key: "potions", Left: 16500 * time.Millisecond, Total: 30 * time.Second}}
	hover := input.Frame{Cursor: tb.Area("actionBar.use.potion").Center()}
	tb.Frame(hover)
	tb.FrameAfter(time.Second, hover)
	tb.WantText("107", "17", "Heals you by 40.", "Ready in 17 s.")

	tb.Click("actionBar.use.potion")
	tb.game.Unanswered = tb.Intents
	tb.Click("actionBar.use.potion")
	tb.WantSent(&game.Consume{Item: "potion"})
	tb.game.Bag = nil
	tb.Frame(hover)
	tb.FrameAfter(time.Second, hover)
	tb.WantText("0", "You have 0.")
}
