package app

import (
	"fmt"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

// recorder is a game that notes what it is told.
type recorder struct {
	orders    []string
	direction gmath.Vec
}

func (r *recorder) note(format string, args ...any) {
	r.orders = append(r.orders, fmt.Sprintf(format, args...))
}

func (r *recorder) Send(m protocol.Message)          { r.note("%T%v", m, m) }
func (r *recorder) Steer(direction gmath.Vec, _ int) { r.direction = direction }
func (r *recorder) WalkTo(place gmath.Vec)           { r.note("walk to %g", place.X) }
func (r *recorder) Halt()                            { r.note("halt") }
func (r *recorder) ToggleFlight()                    { r.note("fly") }
func (r *recorder) Approach(target protocol.ID, _ float64, then protocol.Message) {
	r.note("approach %d, then %T", target, then)
}

func (r *recorder) expect(t *testing.T, want ...string) {
	t.Helper()
	testutil.Equal(t, r.orders, want)
	r.orders = nil
}

const (
	farGoat protocol.ID = iota + 1
	nearGoat
	sack
	goatOutOfSight
)

var noon = time.Unix(43200, 0)

func inAPasture() (*controls, *recorder) {
	at := func(id protocol.ID, kind protocol.EntityKind, x float64) replica.Entity {
		return replica.Entity{Appear: protocol.Appear{ID: id, Kind: kind}, Pose: replica.Pose{Pos: gmath.Vec{X: x}}}
	}
	r := &recorder{}
	return &controls{game: r, keys: keymap.Default(), snapshot: &replica.Snapshot{
		Session: replica.Session{Phase: replica.Playing},
		Entities: []replica.Entity{
			at(farGoat, protocol.KindMob, 9), at(nearGoat, protocol.KindMob, 2), at(sack, protocol.KindLoot, 1), at(goatOutOfSight, protocol.KindMob, 30),
		},
	}}, r
}

func struck(key keymap.Key) input.Frame {
	return input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: key}}}}
}

func TestEscapeDoesOneThingAtATime(t *testing.T) {
	c, r := inAPasture()
	c.snapshot.Status.Attacking, c.snapshot.Target.ID = nearGoat, nearGoat
	escape := func(want wish, orders ...string) {
		t.Helper()
		testutil.Equal(t, c.press(struck("Escape"), noon), want)
		r.expect(t, orders...)
	}
	escape(wantsNothing, "halt", "*game.Attack&{0}")
	c.snapshot.Status.Attacking = 0
	c.Approach(nearGoat, 4, &protocol.Tame{})
	escape(wantsNothing, "approach 2, then *game.Tame", "halt")
	escape(wantsNothing, "*game.Select&{0}")
	c.snapshot.Target.ID = 0
	escape(wantsMenu)
}

func TestTabGoesOutwardsThroughNearMobs(t *testing.T) {
	c, r := inAPasture()
	for _, want := range []protocol.ID{nearGoat, farGoat, nearGoat} {
		c.press(struck("Tab"), noon)
		r.expect(t, fmt.Sprintf("*game.Select&{%d}", want))
		c.snapshot.Target.ID = want
	}
}

func TestAKeyMovesFromItsPressUntilItIsNoLongerHeld(t *testing.T) {
	c, r := inAPasture()
	holding := input.Frame{Held: []keymap.Key{"D"}}
	for i, step := range []struct {
		frame input.Frame
		after time.Duration
		want  float64
	}{
		{holding, 0, 0}, // it went down in the chat
		{struck("D"), 0, 1},
		{input.Frame{}, 10 * time.Millisecond, 1}, // a tap lasts a tick
		{holding, time.Second, 1},
		{input.Frame{}, 2 * time.Second, 0}, // let go, or the window lost the focus
	} {
		c.press(step.frame, noon.Add(step.after))
		testutil.Equal(t, r.direction.X, step.want, "step", i)
	}
}

func TestClicks(t *testing.T) {
	c, r := inAPasture()
	down, held := input.Button{Pressed: true, Down: true}, input.Button{Down: true}
	c.point(pointer{left: down, overWorld: true, entity: sack}, noon)
	c.point(pointer{right: down, overWorld: true, entity: farGoat}, noon)
	c.point(pointer{left: down, overWorld: true, entity: nearGoat}, noon)
	c.point(pointer{left: held, overWorld: true}, noon.Add(time.Second))
	r.expect(t, "approach 3, then *game.Loot", "*game.Attack&{1}", "*game.Select&{2}")

	c.point(pointer{left: down}, noon)
	r.expect(t)

	c.point(pointer{left: down, overWorld: true, ground: gmath.Vec{X: 5}}, noon)
	c.point(pointer{left: held, overWorld: true, ground: gmath.Vec{X: 6}}, noon.Add(time.Millisecond))
	c.point(pointer{left: held, overWorld: true, ground: gmath.Vec{X: 7}}, noon.Add(time.Second))
	c.point(pointer{overWorld: true, ground: gmath.Vec{X: 8}}, noon.Add(2*time.Second))
	r.expect(t, "walk to 5", "walk to 7")
}

func TestTheAdminCodeIsFoundInAPastedAddress(t *testing.T) {
	for address, want := range map[string]string{"http://example.org:8080/#admin=a-B_1": "a-B_1", "example.org:8080": "", "example.org/#top": ""} {
		testutil.Equal(t, adminCodeIn(address), want, address)
	}
}

func TestTheLeftStickWalksUntilThePadIsUnplugged(t *testing.T) {
	c, r := inAPasture()
	c.press(input.Frame{Pad: input.Pad{Left: gmath.Vec{X: 0.6, Y: 0.02}}}, noon)
	testutil.Equal(t, r.direction, gmath.Vec{X: 1})
	c.press(input.Frame{}, noon)
	testutil.Equal(t, r.direction, gmath.Vec{})
}

func TestOneButtonLootsAttacksAndStops(t *testing.T) {
	c, r := inAPasture()
	c.pad, c.snapshot.You.ID = keymap.DefaultPad(), 99
	act := func(orders ...string) {
		t.Helper()
		c.press(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: keymap.PadA}, Pad: true}}}, noon)
		r.expect(t, orders...)
	}
	act("approach 3, then *game.Loot")
	c.snapshot.Entities[1].Foe = 99
	act("*game.Attack&{2}")
	c.snapshot.Target.ID = farGoat
	act("*game.Attack&{1}")
	c.snapshot.Status.Attacking = farGoat
	act("halt", "*game.Attack&{0}")
}

func TestATapSelectsAndTheNextDoesTheDeed(t *testing.T) {
	c, r := inAPasture()
	c.tap(0, gmath.Vec{X: 5})
	c.tap(sack, gmath.Vec{})
	c.tap(nearGoat, gmath.Vec{})
	r.expect(t, "walk to 5", "approach 3, then *game.Loot", "*game.Select&{2}")

	c.snapshot.Target.ID = nearGoat
	c.tap(nearGoat, gmath.Vec{})
	c.snapshot.Status.Attacking = nearGoat
	c.tap(nearGoat, gmath.Vec{})
	r.expect(t, "*game.Attack&{2}")
}

func TestTheEndOfATalkFreesTheOneButton(t *testing.T) {
	for device, orders := range map[input.Device][]string{input.Keyboard: nil, input.Touchscreen: {"*game.Select&{0}"}} {
		c, r := inAPasture()
		c.snapshot.Target.ID = farGoat
		for _, c.snapshot.Dialog.Mob = range []protocol.ID{0, farGoat, farGoat, 0, 0} {
			c.noteFarewell(device)
		}
		r.expect(t, orders...)
	}
}
