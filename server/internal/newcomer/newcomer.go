// Package newcomer plays the bundled game's first quest as a person would, for
// the launch-day load and for its test in simulated time.
package newcomer

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	goat           = "goat"
	elder, pasture = "well_side", "goat_pasture"
	// sightBlocks is about half a screen.
	sightBlocks = 10
	// tiredBelow is the share of health at which a goat is thought ready to listen.
	tiredBelow = 0.7
)

// Newcomer reads for 3 to 10 s, and walks up to the Elder and on to the pasture.
// There they wound a goat that is nobody else's and try to tame it, until they have
// one. They take 0.5 to 1.5 s over each decision.
type Newcomer struct {
	Client *replica.Client
	// TamedAt is when they first saw their goat, and zero until then.
	TamedAt time.Time
	// Lines is their chat until then, without blows.
	Lines []protocol.Line
	// World is what they saw at their last decision.
	World replica.Snapshot

	dice      *rand.Rand
	decidesAt time.Time
	metElder  bool
	target    protocol.ID
}

// New returns a newcomer whose choices the seed fixes.
func New(client *replica.Client, seed uint64) *Newcomer {
	return &Newcomer{Client: client, dice: rand.New(rand.NewPCG(seed, 0))}
}

// Step plays on. Call it once a tick.
func (n *Newcomer) Step(now time.Time) {
	n.Client.Advance(now)
	if !n.TamedAt.IsZero() || now.Before(n.decidesAt) || n.Client.Session().Phase != replica.Playing {
		return
	}
	if n.decidesAt.IsZero() {
		n.decidesAt = now.Add(n.between(3*time.Second, 10*time.Second))
		return
	}
	n.decidesAt = now.Add(n.between(time.Second/2, 3*time.Second/2))
	n.Client.Latest(&n.World)
	for _, line := range n.Client.TakeNews().Lines {
		if line.Voice != protocol.VoiceCombat {
			n.Lines = append(n.Lines, line)
		}
	}
	if slices.ContainsFunc(n.World.Roster.Pets, func(pet protocol.Pet) bool { return pet.Species == goat }) {
		n.TamedAt = now
	} else if n.World.Channel.Total == 0 {
		n.decide()
	}
}

func (n *Newcomer) between(least, most time.Duration) time.Duration {
	return least + time.Duration(n.dice.Int64N(int64(most-least)))
}

func (n *Newcomer) decide() {
	w := &n.World
	if !n.metElder {
		n.metElder = n.walkTo(elder)
		return
	}
	target, seen := w.Entity(n.target)
	if !seen || !n.free(target) {
		target = n.pickGoat()
		n.target = target.ID
	}
	switch {
	case n.target == 0:
		n.walkTo(pasture)
	case float64(target.HP) > tiredBelow*float64(target.MaxHP):
		if w.Status.Attacking != target.ID {
			n.Client.Approach(target.ID, w.Catalog.Rules.MeleeRange, &protocol.Attack{Target: target.ID})
		}
	case w.TameCooldown.Left == 0:
		n.Client.Approach(target.ID, w.Catalog.Rules.TameRange, &protocol.Tame{Target: target.ID})
	}
}

// free reports whether a goat is neither being tamed nor claimed by somebody else.
func (n *Newcomer) free(goat replica.Entity) bool {
	return goat.Tamer == 0 && (goat.Claimant == "" || n.World.Allied(goat.Claimant))
}

// pickGoat returns the nearest free one in sight, or the zero Entity.
func (n *Newcomer) pickGoat() (picked replica.Entity) {
	nearest := float64(sightBlocks)
	for _, e := range n.World.Entities {
		if d := e.Pos.DistanceTo(n.World.You.Pos); e.Kind == protocol.KindMob && e.Entity == goat && n.free(e) && d < nearest {
			picked, nearest = e, d
		}
	}
	return picked
}

// walkTo makes for some spot in a room, and reports whether they are in it.
func (n *Newcomer) walkTo(id content.RoomID) (arrived bool) {
	w := &n.World
	area := w.Map.Rooms[slices.IndexFunc(w.Map.Rooms, func(room content.Room) bool { return room.ID == id })].Area
	if arrived = area.Contains(w.You.Pos); !arrived && !w.HasGoal {
		n.Client.WalkTo(area.Min.Add(area.Size().Mul(gmath.Vec{X: n.dice.Float64(), Y: n.dice.Float64()})))
	}
	return arrived
}

// TimeFor returns how long after opened a share of a crowd had their goats, and false if too few have one.
func TimeFor(crowd []*Newcomer, share float64, opened time.Time) (time.Duration, bool) {
	var waits []time.Duration
	for _, n := range crowd {
		if !n.TamedAt.IsZero() {
			waits = append(waits, n.TamedAt.Sub(opened))
		}
	}
	needed := int(math.Ceil(share * float64(len(crowd))))
	if len(waits) < needed {
		return 0, false
	}
	slices.Sort(waits)
	return waits[needed-1], true
}
