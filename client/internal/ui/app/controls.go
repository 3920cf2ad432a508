package app

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/deed"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// tabRange and lootReach are in blocks.
	tabRange  = 14
	lootReach = 1.5
	// dragDelay tells a click on the ground from holding the button, and
	// dragInterval spaces out the routes that holding asks for.
	dragDelay    = 250 * time.Millisecond
	dragInterval = 100 * time.Millisecond
)

// game is the part of replica.Client that keys and clicks drive.
type game interface {
	Send(protocol.Message)
	Steer(direction gmath.Vec, climb int)
	WalkTo(place gmath.Vec)
	Approach(target protocol.ID, reach float64, then protocol.Message)
	Halt()
	ToggleFlight()
}

// controls turns keys and clicks into what the player's character does.
type controls struct {
	game
	snapshot  *replica.Snapshot
	keys, pad keymap.Map
	// stick and climb are what a touchscreen's controls ask for.
	stick gmath.Vec
	climb float64
	// show, if set, hears every action, and toggles the part of the interface that it names.
	show func(keymap.Action)

	// held is only what went down while the game had the keyboard.
	held        []heldKey
	approaching bool
	talkingTo   protocol.ID
	// nextDrag is when to follow the cursor again; zero unless a press on the ground is held.
	nextDrag time.Time
}

type heldKey struct {
	key    keymap.Key
	action keymap.Action
	since  time.Time
}

// wish is what a key asks of the interface.
type wish uint8

const (
	wantsNothing wish = iota
	wantsChat
	wantsCommand
	wantsMenu
)

// pointer is the mouse in one frame, and what is under it.
type pointer struct {
	left, right input.Button
	overWorld   bool
	entity      protocol.ID
	ground      gmath.Vec
}

// Approach is the game's, remembered so that Esc can call it off.
func (c *controls) Approach(target protocol.ID, reach float64, then protocol.Message) {
	c.approaching = true
	c.game.Approach(target, reach, then)
}

// noteArrival needs a snapshot that is newer than the last Approach.
func (c *controls) noteArrival() { c.approaching = c.approaching && !c.snapshot.Settled }

// noteFarewell lets go of somebody once the talk with them is over, so that the one button is free for
// the next. A mouse has no need of that.
func (c *controls) noteFarewell(device input.Device) {
	s := c.snapshot
	if c.talkingTo != 0 && s.Dialog.Mob == 0 && s.Target.ID == c.talkingTo && device != input.Keyboard && !s.Offline() {
		c.Send(&protocol.Select{})
	}
	c.talkingTo = s.Dialog.Mob
}

// press handles a frame's keys.
func (c *controls) press(in input.Frame, now time.Time) wish {
	// The briefest tap lasts a tick, or it could fall between two.
	c.held = slices.DeleteFunc(c.held, func(h heldKey) bool { return !slices.Contains(in.Held, h.key) && now.Sub(h.since) >= motion.Tick })
	for _, stroke := range in.Strokes {
		if w := c.strike(stroke, now); w != wantsNothing {
			c.releaseKeys()
			return w
		}
	}
	way := gmath.Vec{X: c.axis(keymap.MoveWest, keymap.MoveEast), Y: c.axis(keymap.MoveNorth, keymap.MoveSouth)}
	climb := cmp.Or(c.axis(keymap.Down, keymap.Up), c.climb, math.Round(-in.Pad.Right.Y))
	c.Steer(cmp.Or(way, heading(c.stick), heading(in.Pad.Left)), int(gmath.Clamp(climb, -1, 1)))
	return wantsNothing
}

// heading rounds a stick's lean to one of 32 ways, since every turn is sent to all who see the player.
func heading(lean gmath.Vec) gmath.Vec {
	const step = math.Pi / 16
	if lean.IsZero() {
		return lean
	}
	return gmath.RadToVec(gmath.Rad(math.Round(float64(lean.Angle())/step) * step))
}

func (c *controls) releaseKeys() {
	c.held = nil
	c.Steer(gmath.Vec{}, 0)
}

func (c *controls) axis(less, more keymap.Action) float64 {
	pull := func(action keymap.Action) float64 {
		if slices.ContainsFunc(c.held, func(h heldKey) bool { return h.action == action }) {
			return 1
		}
		return 0
	}
	return pull(more) - pull(less)
}

func (c *controls) strike(stroke input.Stroke, now time.Time) wish {
	if stroke.Text == "/" { // the character, wherever a keyboard has it
		return wantsCommand
	}
	if stroke.Repeat {
		return wantsNothing
	}
	// Actions come in order of name, so a key that stops and opens the menu stops first.
	for _, action := range c.actionsOf(stroke) {
		switch action {
		case keymap.Chat:
			return wantsChat
		case keymap.Menu:
			return wantsMenu
		case keymap.Stop:
			if c.stop() {
				return wantsNothing
			}
		case keymap.TargetNext: // a gamepad has no other way to point at a player
			c.targetNext(stroke.Pad && !c.snapshot.Status.InCombat)
		case keymap.MoveNorth, keymap.MoveSouth, keymap.MoveWest, keymap.MoveEast, keymap.Up, keymap.Down:
			c.held = append(c.held, heldKey{stroke.Key, action, now})
		default:
			c.Perform(action)
		}
	}
	return wantsNothing
}

func (c *controls) actionsOf(stroke input.Stroke) []keymap.Action {
	if stroke.Pad {
		return c.pad.Actions(stroke.Chord)
	}
	return c.keys.Actions(stroke.Chord)
}

// Perform does what an action's key does.
func (c *controls) Perform(action keymap.Action) {
	if c.show != nil {
		c.show(action)
	}
	switch action {
	case keymap.Fly:
		c.ToggleFlight()
	case keymap.Ride:
		c.Send(&protocol.Ride{})
	case keymap.Stop:
		c.stop()
	case keymap.TargetNext:
		c.targetNext(false)
	case keymap.Act:
		c.do(deed.Fitting(c.snapshot))
	case keymap.Tame:
		c.Send(&protocol.Tame{})
	case keymap.Interact:
		if e, ok := lead.AtHand(c.snapshot); ok {
			c.Send(&protocol.Talk{Mob: e.ID})
		}
	case keymap.PetAbility, keymap.PetAttack, keymap.PetCome:
		c.Send(hud.OrderOf(action))
	case keymap.PetDismiss:
		c.Send(&protocol.PetOrder{Verb: protocol.PetDismiss})
	}
	for slot, shortcut := range c.snapshot.Slots() {
		if action == keymap.Ability(slot) && !shortcut.Empty() {
			barslot.Use(shortcut, c.snapshot, c.Send)
		}
	}
}

// stop ends a fight or an errand, or else clears the target. It reports whether there was any.
func (c *controls) stop() bool {
	s := c.snapshot
	switch {
	case s.Session.Phase != replica.Playing:
		return false
	case s.Status.Attacking != 0 || s.PetBar.Sent || s.HasGoal || c.approaching:
		c.approaching = false
		c.Halt()
		if s.Status.Attacking != 0 || s.PetBar.Sent {
			c.Send(&protocol.Attack{})
		}
	case s.Target.ID != 0:
		c.Send(&protocol.Select{})
	default:
		return false
	}
	return true
}

// targetNext selects the nearest mob, or the next one out from the target. Any players come after the mobs.
func (c *controls) targetNext(playersToo bool) {
	s := c.snapshot
	distance := func(e replica.Entity) float64 { return e.Pos.DistanceTo(s.You.Pos) }
	var mobs, players []replica.Entity
	for _, e := range s.Entities {
		switch {
		case distance(e) > tabRange:
		case deed.Attackable(e):
			mobs = append(mobs, e)
		case playersToo && e.Kind == protocol.KindPlayer && e.ID != s.You.ID:
			players = append(players, e)
		}
	}
	nearer := func(a, b replica.Entity) int { return cmp.Compare(distance(a), distance(b)) }
	slices.SortStableFunc(mobs, nearer)
	slices.SortStableFunc(players, nearer)
	near := slices.Concat(mobs, players)
	if len(near) == 0 {
		return
	}
	current := slices.IndexFunc(near, func(e replica.Entity) bool { return e.ID == s.Target.ID })
	c.Send(&protocol.Select{Target: near[(current+1)%len(near)].ID})
}

func (c *controls) do(act deed.Deed) {
	id := act.To.ID
	switch act.Kind {
	case deed.Loot:
		c.Approach(id, lootReach, &protocol.Loot{Target: id})
	case deed.Use:
		c.Approach(id, min(lootReach, c.snapshot.Catalog.Rules.TalkRange), &protocol.Talk{Mob: id})
	case deed.Talk:
		c.Send(&protocol.Select{Target: id})
		c.Approach(id, c.snapshot.Catalog.Rules.TalkRange, &protocol.Talk{Mob: id})
	case deed.Attack:
		c.Send(&protocol.Attack{Target: id})
	case deed.Stop:
		c.stop()
	}
}

// tap handles a finger's tap on an entity, or on the ground if there is none. The first selects, and the next does the deed.
func (c *controls) tap(id protocol.ID, ground gmath.Vec) {
	e, onEntity := c.snapshot.Entity(id)
	switch act := deed.On(e, c.snapshot); {
	case !onEntity:
		c.WalkTo(ground)
	case act.Kind == deed.Stop: // tapping away at a foe must not end the fight
	case act.Kind == deed.Loot || act.Kind == deed.Use || id == c.snapshot.Target.ID:
		c.do(act)
	default:
		c.Send(&protocol.Select{Target: id})
	}
}

// point handles a frame's mouse.
func (c *controls) point(p pointer, now time.Time) {
	e, onEntity := c.snapshot.Entity(p.entity)
	var act deed.Deed
	if onEntity {
		act = deed.On(e, c.snapshot)
	}
	switch {
	case !p.left.Pressed && !p.right.Pressed || !p.overWorld:
		if p.left.Down && !c.nextDrag.IsZero() && now.After(c.nextDrag) {
			c.nextDrag = now.Add(dragInterval)
			c.WalkTo(p.ground)
		}
	case act.Kind == deed.Loot || act.Kind == deed.Use || p.right.Pressed && act.Kind == deed.Talk:
		c.do(act)
	case p.right.Pressed && deed.Attackable(e):
		c.do(deed.Deed{Kind: deed.Attack, To: e})
	case onEntity:
		c.Send(&protocol.Select{Target: e.ID})
	case p.left.Pressed:
		c.nextDrag = now.Add(dragDelay)
		c.WalkTo(p.ground)
	}
	if !p.left.Down {
		c.nextDrag = time.Time{}
	}
}
