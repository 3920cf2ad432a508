// Package duel lets two players set their pets against each other, for nothing but the result.
//
// Package pet gives each a spare health to fight with, and world.Entity.Rival keeps
// everybody else out. This package decides when a duel begins and how it ends.
package duel

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/invite"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// markGap is how far from the middle of the ring each pet waits, in blocks.
	markGap = 1.6
	// ownerRoom is the space, in blocks, that the ring leaves the owners where it can.
	ownerRoom = 1.8
	// safetyMargin is how far beyond its sight a hostile mob rules a duel out, in blocks. It may roam nearer.
	safetyMargin = 4
)

// Duels holds the duels of a map.
type Duels struct {
	world     *world.World
	selection *selection.Selection
	chat      *chat.Chat
	invites   *invite.Invites
	combat    *combat.Combat
	pets      *pet.Pets
	mobs      *mob.Manager
	// bouts is oldest first, and holds those that have just ended too.
	bouts []*bout
}

// bout is one duel.
type bout struct {
	// sides has the western one first.
	sides        [2]*side
	ring         terrain.Point
	level        int
	starts, ends world.Tick
	// result is the duel as it ended, on the tick ended, or nil.
	result *game.Duel
	ended  world.Tick
}

type side struct {
	owner, pet *world.Entity
	rival      *side
	// mark is where the pet waits out the countdown, and strikes the tick from which it fights.
	mark    terrain.Point
	strikes world.Tick
}

func (s *side) name() *notice.Notice { return notice.PetOf(s.owner.Name, s.pet.Name) }

// underWay returns the duel that an owner is in, and their side of it, or nils.
func (d *Duels) underWay(owner *world.Entity) (*bout, *side) {
	for _, b := range d.bouts {
		for _, s := range b.sides {
			if s.owner == owner && b.result == nil {
				return b, s
			}
		}
	}
	return nil, nil
}

// check returns why player cannot duel with other.
func (d *Duels) check(player, other *world.Entity) error {
	if err := invite.CheckPresent(player, other); err != nil {
		return err
	}
	mine, _ := d.underWay(player)
	theirs, _ := d.underWay(other)
	ownPet, _ := d.pets.Out(player)
	otherPet, _ := d.pets.Out(other)
	switch reach := d.world.Tuning().Duels.Range; {
	case !d.world.Tuning().Features.Pets:
		return notice.PetsOff
	case mine != nil:
		return notice.AlreadyDuelling
	case theirs != nil:
		return notice.BusyDuelling(other.Name)
	case ownPet == nil:
		return notice.DuelNeedsPet
	case otherPet == nil:
		return notice.RivalNeedsPet(other.Name)
	case d.combat.Embattled(player) || d.combat.Fighting(ownPet):
		return notice.DuelInAFight
	case d.combat.Embattled(other) || d.combat.Fighting(otherPet):
		return notice.RivalInAFight(other.Name)
	case player.Airborne() || other.Airborne():
		return notice.DuelInTheAir
	case player.Distance(other) > reach:
		return notice.TooFarToDuel(other.Name, reach)
	case !d.world.Ground.Sees(player.Body.At, other.Body.At):
		return notice.NoLineOfSight(other.Name)
	}
	for _, owner := range [...]*world.Entity{player, other} {
		if menace := d.mobs.Menace(owner, safetyMargin); menace != nil {
			return notice.UnsafeForDuel(menace.Name)
		}
	}
	return nil
}

// begin starts the countdown. Both pets fight at the lower of their levels.
func (d *Duels) begin(west, east *world.Entity) {
	if west.Body.At.X > east.Body.At.X {
		west, east = east, west
	}
	w, tuning := d.world, d.world.Tuning().Duels
	b := &bout{starts: w.Tick + world.Ticks(float64(tuning.CountdownSeconds))}
	b.ends = b.starts + world.Ticks(tuning.LimitSeconds)
	ring, marks := d.findRing(west.Body.At.WithZ(0), east.Body.At.WithZ(0))
	for i, owner := range [...]*world.Entity{west, east} {
		out, _ := d.pets.Out(owner)
		b.sides[i] = &side{owner: owner, pet: out, mark: marks[i], strikes: b.starts}
	}
	b.sides[0].rival, b.sides[1].rival = b.sides[1], b.sides[0]
	b.ring, b.level = ring, min(b.sides[0].pet.Level, b.sides[1].pet.Level)
	// A toss decides who strikes first. The blows then alternate, which is easier to follow.
	b.sides[w.Dice.Combat.IntN(2)].strikes += world.Round / 2

	for _, s := range b.sides {
		d.pets.BeginSparring(s.pet, s.rival.pet, b.level)
		w.TellNow(s.owner, notice.DuelBegins(s.name(), s.rival.name(), b.level, tuning.CountdownSeconds))
	}
	d.bouts = append(d.bouts, b)
}

// findRing returns open ground between or beside two owners, where their pets can be
// seen side on. Where there is none, the pets start from the first owner's place.
func (d *Duels) findRing(west, east terrain.Point) (ring terrain.Point, marks [2]terrain.Point) {
	ground, gap, aside := d.world.Ground, terrain.Point{X: terrain.Units(markGap)}, terrain.Units(ownerRoom)+1
	middle := terrain.Point{X: (west.X + east.X) / 2, Y: (west.Y + east.Y) / 2}
	for _, offset := range [...]terrain.Point{{}, {Y: aside}, {Y: -aside}, {Y: 2 * aside}, {Y: -2 * aside}, {X: 2 * aside}, {X: -2 * aside}} {
		ring = middle.Add(offset)
		marks = [...]terrain.Point{ring.Sub(gap), ring.Add(gap)}
		clear := ground.Fits(marks[0]) && ground.Passable(marks[0], marks[1]) && ground.Sees(west, ring)
		for _, at := range [...]terrain.Point{ring, marks[0], marks[1]} {
			clear = clear && min(at.Distance(west), at.Distance(east)) >= ownerRoom
		}
		if clear && max(ring.Distance(west), ring.Distance(east)) <= d.world.Tuning().Duels.Range {
			return ring, marks
		}
	}
	return middle, [...]terrain.Point{west, west}
}

// drive moves the pets of every duel.
func (d *Duels) drive() {
	for _, b := range d.bouts {
		if b.result != nil || !b.sides[0].pet.Alive() || !b.sides[1].pet.Alive() {
			continue
		}
		for _, s := range b.sides {
			if d.world.Tick == b.starts {
				d.world.TellNow(s.owner, notice.DuelFight)
			}
			switch {
			case d.world.Tick < b.starts:
				d.pets.Pose(s.pet, s.mark)
			case d.world.Tick < s.strikes:
				// It runs a quarter of the way, so that they meet in the middle.
				d.pets.Pose(s.pet, s.mark.Add(terrain.Point{X: (s.rival.mark.X - s.mark.X) / 4}))
			default:
				d.pets.Spar(s.pet)
			}
		}
	}
}
