package mob

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

const (
	// closeIn is the share of melee range to which a mob closes, so that a step
	// by its foe does not take it out of reach.
	closeIn = 0.85
	// leashSights is how many times its sight a mob follows a foe that has left its room.
	leashSights = 1.5
	// longestReturn is the walk home after which a mob is simply put there.
	longestReturn = 15 * motion.TicksPerSecond
)

func (m *Manager) renewPatience(mind *mind) {
	mind.patience = world.Ticks(m.world.Tuning().Combat.GiveUpSeconds)
}

func (m *Manager) chaseStride(e *world.Entity) int32 {
	return motion.PerTick(e.Template.Speed * m.world.Tuning().Combat.ChaseMultiplier)
}

func (m *Manager) fight(e *world.Entity, mind *mind) {
	foe := m.combat.WorstEnemy(e)
	if foe == nil {
		m.giveUp(e, mind)
		return
	}
	m.combat.SetFoe(e, foe)
	reach := m.world.Tuning().Combat.MeleeRange
	attacks := e.Template.FightsBack || e.Template.UseAbilities

	// One that never attacks has nobody to reach; it stays in the fight while it is being hurt.
	tracks := m.tracks(e, mind, foe)
	if attacks && m.combat.InReach(e, foe, reach) || tracks && mind.walker.Walking() && mind.walker.Reaches() || e.HP < mind.lastHP && !attacks {
		m.renewPatience(mind)
		mind.unreached = nil
	} else if !m.detained(e, foe) {
		mind.patience--
	}
	mind.lastHP = e.HP
	if mind.patience == 0 || !tracks && m.gotAway(mind, foe) {
		m.forsake(e, mind, foe)
		return
	}

	if e.Template.UseAbilities && len(e.Template.CombatScript.Commands) == 0 && (m.world.Tick+world.Tick(e.ID))%world.Round == 0 {
		m.combat.UseAny(e)
	}
	below := foe.Body.At.WithZ(0)
	if attacks && !m.pinned(e) && (e.Body.At.Distance(below) > reach*closeIn || !m.world.Ground.Sees(e.Body.At, below)) {
		mind.walker.Chase(m.world, e, below)
		mind.walker.Advance(m.world, e, m.chaseStride(e))
	} else if !m.warning(e) {
		e.Face(foe)
	}
}

// warning reports whether e has marked the ground, and so keeps its aim.
func (m *Manager) warning(e *world.Entity) bool {
	cast := m.combat.Casting(e).Ability
	return cast != nil && cast.Warns()
}

// forsake turns e from a foe that it cannot have to its next, or for home. It
// decides at once, because a pet's next blow would bring the grudge back.
func (m *Manager) forsake(e *world.Entity, mind *mind, foe *world.Entity) {
	again := false
	if mind.patience == 0 {
		again = slices.Contains(mind.unreached, foe)
		mind.unreached = append(mind.unreached, foe)
	}
	m.combat.Pardon(e, foe)
	m.renewPatience(mind)
	if again || m.combat.WorstEnemy(e) == nil {
		m.giveUp(e, mind)
	}
}

// detained reports whether e has a reason not to be closing on its foe. A cast
// at nobody is none, or a mob that keeps casting would never give up. A warning
// is one, since it drives a foe on foot away.
func (m *Manager) detained(e, foe *world.Entity) bool {
	cast := m.combat.Casting(e).Ability
	return m.combat.Tamer(e) != nil || combat.Stunned(e) || cast != nil && cast.NeedsTarget() || m.warning(e) && !foe.Airborne()
}

// tracks reports whether e is a tracker whose foe is on foot in its zone.
func (m *Manager) tracks(e *world.Entity, mind *mind, foe *world.Entity) bool {
	if !e.Template.Traits.Tracker || e.Template.Speed == 0 || foe.Airborne() {
		return false
	}
	home, there := m.world.Map.RoomAt(mind.home.At), m.world.Map.RoomAt(foe.Body.At)
	return home != nil && there != nil && home.Zone != "" && home.Zone == there.Zone
}

// gotAway reports whether foe has left the room where the fight began and put
// some way between them and it.
func (m *Manager) gotAway(mind *mind, foe *world.Entity) bool {
	w := m.world
	gap := mind.home.At.GroundDistance(foe.Body.At)
	if gap <= max(w.Tuning().Combat.SightRange, w.Tuning().Combat.MeleeRange)*leashSights {
		return false
	}
	room := w.Map.RoomAt(mind.home.At)
	return room == nil || room != w.Map.RoomAt(foe.Body.At) || gap > game.ViewDistance
}

func (m *Manager) giveUp(e *world.Entity, mind *mind) {
	switch {
	case m.combat.Tamer(e) != nil:
		// It waits for the attempt to end.
		m.combat.SetFoe(e, nil)
	case !e.Template.FightsBack && !e.Template.UseAbilities && e.Body.At == mind.home.At:
		m.combat.EndFight(e)
		m.settle(e, mind)
	default:
		m.combat.SendHome(e)
		mind.state, mind.patience = returning, longestReturn
		mind.walker.Plan(m.world, e, mind.home.At, nil)
	}
}

func (m *Manager) goHome(e *world.Entity, mind *mind) {
	mind.walker.Advance(m.world, e, m.chaseStride(e))
	mind.patience--
	if mind.walker.Walking() && mind.patience > 0 {
		return
	}
	m.world.Teleport(e, mind.home.At)
	e.Body.Facing = mind.home.Facing
	m.combat.Arrived(e)
	m.settle(e, mind)
}

func (m *Manager) settle(e *world.Entity, mind *mind) {
	mind.state, mind.unreached = idle, nil
	m.stir(e)
	mind.walker.Stop()
	m.busy.Delete(e)
}
