package scenario_test

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// A delver sets off between 0.4 and 1 s after a warning, and misses one in ten altogether.
const (
	quickestTicks, slowestTicks = 8, 20
	lapseChance                 = 0.1
)

// delver plays one member of a party, a tick at a time. It knows what party frames show, and what is on its screen.
type delver struct {
	walker
	party []*delver
	dice  *rand.Rand
	// heedless ignores every warning.
	heedless bool
	// supplies are used when its health, or its pet's, is low.
	supplies []content.ItemID
	// reactsAt holds when it acts on each warning, by the tick on which that began.
	reactsAt map[uint32]float64
	moving   bool
}

func (d *delver) standing() bool { return d.Self().HP > 0 }

// foes returns the mobs that are fighting, those with the least full health first, as healers have.
func (d *delver) foes() []*simtest.Creature {
	foes := d.find(func(c *simtest.Creature) bool { return c.Kind == protocol.KindMob && c.Foe != 0 })
	slices.SortStableFunc(foes, func(a, b *simtest.Creature) int { return a.MaxHP - b.MaxHP })
	return foes
}

// act plays one tick. With nothing to fight it walks to within reach of a place.
func (d *delver) act(goal terrain.Point, reach float64) {
	if !d.standing() {
		return
	}
	foes, thinks := d.foes(), (int(d.Tick)+int(d.ID))%(motion.TicksPerSecond*3/4) == 0
	if len(foes) > 0 {
		goal, reach = foes[0].At, 1.3
	}
	if fallen := d.neediest(); !fallen.standing() && d.ready(content.EffectRaise) != nil {
		goal, reach = fallen.at(), 4
	}
	if thinks {
		d.think(foes)
	}
	var input motion.Input
	if marks := d.heeded(); covered(marks, d.at()) {
		input = d.wayOut(marks)
	} else if d.at().Distance(goal) > reach || !d.Map.Grid().Sees(d.at(), goal) {
		if input = d.wayTo(goal); covered(marks, d.at().Add(input.Heading.Offset(terrain.Block/4))) {
			input = motion.Input{}
		}
	}
	if input.Walk || d.moving {
		d.Steer(input)
		d.Locate()
	}
	d.moving = input.Walk
}

// heeded returns the warnings that it has had time to react to.
func (d *delver) heeded() (areas []game.Area) {
	for _, mark := range d.Warnings {
		if _, seen := d.reactsAt[mark.Starts]; !seen {
			d.reactsAt[mark.Starts] = d.Tick + float64(quickestTicks+d.dice.IntN(slowestTicks-quickestTicks+1))
			if d.heedless || d.dice.Float64() < lapseChance {
				d.reactsAt[mark.Starts] = float64(mark.Ends + motion.TicksPerSecond)
			}
		}
		if mark.Struck == 0 && d.Tick >= d.reactsAt[mark.Starts] {
			areas = append(areas, mark.Area)
		}
	}
	return areas
}

// covered leaves a margin, as a person does.
func covered(areas []game.Area, p terrain.Point) bool {
	return slices.ContainsFunc(areas, func(a game.Area) bool {
		return a.Covers(p) || slices.ContainsFunc([]motion.Heading{motion.East, motion.South, motion.West, motion.North}, func(h motion.Heading) bool {
			return a.Covers(p.Add(h.Offset(terrain.Block / 4)))
		})
	})
}

// wayOut heads for the nearest safe ground that lies in a straight line.
func (d *delver) wayOut(areas []game.Area) motion.Input {
	for far := int32(terrain.Block / 4); far < 10*terrain.Block; far += terrain.Block / 4 {
		for turn := range 16 {
			heading := d.Self().Facing + motion.Heading(16*turn)
			if to := d.at().Add(heading.Offset(far)); !covered(areas, to) && d.Map.Grid().Passable(d.at(), to) {
				return motion.Input{Walk: true, Heading: heading}
			}
		}
	}
	return motion.Input{}
}

func (d *delver) neediest() *delver {
	return slices.MinFunc(d.party, func(a, b *delver) int { return cmp.Compare(share(a.Self()), share(b.Self())) })
}

func (d *delver) mana() float64 { return float64(d.Status.Mana) / float64(d.Status.MaxMana) }

// ready returns the first usable ability whose first effect is of one of some types, or nil.
func (d *delver) ready(types ...content.EffectType) *content.Ability {
	for _, known := range d.Abilities {
		if a := d.Catalog.Abilities[known.Ability]; known.Left == 0 && d.mana() >= float64(a.Cost)+0.01 && slices.Contains(types, a.Effects[0].Type) {
			return a
		}
	}
	return nil
}

// think presses one key: it raises, heals, taunts or shields if that is needed, and otherwise attacks.
func (d *delver) think(foes []*simtest.Creature) {
	if d.Channel != (replica.Channel{}) {
		return
	}
	cast := func(on protocol.ID, types ...content.EffectType) bool {
		a := d.ready(types...)
		if a != nil {
			d.Queue(&protocol.Select{Target: on}, &protocol.Cast{Ability: a.ID})
		}
		return a != nil
	}
	for _, id := range d.supplies {
		patient := d.Self()
		if d.Catalog.Items[id].On == content.ForPet {
			patient = d.Pet()
		}
		if patient != nil && len(foes) > 0 && share(patient) < 0.6 && d.CooldownOf(game.Shortcut{Item: id}).Left == 0 {
			d.Queue(&game.Consume{Item: id})
		}
	}
	needy := d.neediest()
	if !needy.standing() && cast(needy.ID, content.EffectRaise) || len(foes) == 0 {
		return
	}
	if d.Status.Attacking != foes[0].ID {
		d.Queue(&protocol.Attack{Target: foes[0].ID})
	}
	healer := slices.ContainsFunc(d.Abilities, func(c replica.Cooldown) bool {
		return d.Catalog.Abilities[c.Ability].Effects[0].Type == content.EffectHeal
	})
	if !needy.standing() || !healer {
		needy = d
	}
	stray := slices.IndexFunc(foes, func(foe *simtest.Creature) bool { return foe.Foe != d.ID })
	switch {
	case share(needy.Self()) < 0.75 && cast(needy.ID, content.EffectHeal):
	case stray >= 0 && share(d.Self()) > 0.3 && cast(foes[stray].ID, content.EffectTaunt):
	case share(needy.Self()) < 0.85 && cast(needy.ID, content.EffectShield):
	case healer && d.mana() < 0.7 || d.mana() < 0.3:
	case d.at().Distance(foes[0].At) <= 1.5:
		_ = cast(d.ID, content.EffectBuff) || cast(foes[0].ID, content.EffectDamage, content.EffectArea, content.EffectOverTime)
	}
}

// rested reports whether it is fit for a fight, and calls its pet back to life when it can.
func (d *delver) rested() bool {
	switch pet := d.Roster.Pets[0]; {
	case int(d.Tick)%motion.TicksPerSecond != 0:
	case pet.Status == protocol.PetDead && pet.ReviveIn == 0:
		d.Queue(&protocol.PetOrder{Verb: protocol.PetResurrect, Pets: []protocol.PetID{pet.ID}})
	case pet.Status == protocol.PetResting:
		d.Queue(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{pet.ID}})
	}
	return share(d.Self()) >= 0.9 && d.mana() >= 0.9 && d.Pet() != nil && share(d.Pet()) >= 0.9
}
