// Package dungeon owns a run, which is one party's copy of an instanced map: who
// may stay in it, where they come in, how its bosses fight, and when it is over.
package dungeon

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/instance"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// checkTicks is how often it is checked who belongs in the run, and whom its bosses fight.
	checkTicks  = motion.TicksPerSecond / 2
	hourSeconds = 3600
)

// Record is what is saved.
type Record struct {
	// Run names the run that the player is in. Their place is good only in that one.
	Run string `json:"run,omitempty"`
	// Entering is set in the save with which they set off for an instanced map.
	Entering bool `json:"enteringRun,omitempty"`
	// RestedAt is when they can start a whole hour's runs again.
	RestedAt world.Moment `json:"runsRestedAt,omitempty"`
}

// Feature is dungeons. On an ordinary map it only guards the ways into them.
var Feature = feature.New(func(h *feature.Host) *Dungeon {
	d := &Dungeon{
		world: h.World, combat: feature.Get[combat.Combat](h), movement: feature.Get[movement.Movement](h), instance: feature.Get[instance.Instance](h),
		absent: map[string]bool{}, down: map[string]terrain.Point{},
	}
	d.instanced = d.instance.Instanced()
	h.World.Track(&d.visitors, &d.bosses)
	feature.Keep(h, func(player *world.Entity, r *Record) { d.visitors.Set(player, &visitor{Record: *r}) }, d.save)
	world.On(h.World, func(e world.Joined) { d.arrive(e.Player) })
	world.On(h.World, func(e world.Removed) { d.noteAbsence(e.Entity) })
	world.On(h.World, func(world.Reloaded) { d.reload() })
	world.On(h.World, func(e mob.Loaded) { d.noteBoss(e.Mob) })
	world.On(h.World, func(death combat.Died) { d.noteDeath(death.Victim) })
	world.On(h.World, func(e combat.Raised) { delete(d.down, e.Player.Name) })
	d.movement.GuardPortals(d.checkEntry)
	d.movement.HoldFallenWhile(d.inBossFight)
	h.Step(feature.Resolve, d.step)
	return d
}).Saving(feature.RecordOf[Record]{})

// Dungeon is the run that this copy of the map is, if the map is instanced.
type Dungeon struct {
	world    *world.World
	combat   *combat.Combat
	movement *movement.Movement
	instance *instance.Instance

	instanced bool
	// id is empty until somebody has started the run.
	id       string
	visitors world.Table[visitor]
	// absent names those who lost their connection or logged out inside, and have not come back.
	absent map[string]bool

	bosses world.Table[boss]
	// down holds, by name, where those lie who have fallen in the boss fight that is on.
	down map[string]terrain.Point
	// won is set from a boss's death until its fallen have got up, and cleared once the last has died.
	won, cleared bool
}

type visitor struct {
	Record
	// admitted is set once they have been told of the run.
	admitted bool
	// leavesAt is when they will be put outside, or 0.
	leavesAt world.Tick
}

// Over reports whether an empty run has nothing that its players would come back for.
func (d *Dungeon) Over() bool { return d.id == "" || d.cleared && len(d.absent) == 0 }

func (d *Dungeon) save(player *world.Entity) *Record {
	r := Record{RestedAt: d.visitors.Get(player).RestedAt}
	if player.Destination != "" {
		r.Entering = d.world.Catalog.RulesOf(player.Destination).Instanced
	} else if d.instanced {
		r.Run = d.id
	}
	return &r
}

// arrive lets nobody appear in the middle of another run than they left, or beside a boss that has gone back to waiting.
func (d *Dungeon) arrive(player *world.Entity) {
	if !d.instanced {
		return
	}
	delete(d.absent, player.Name)
	v := d.visitors.Get(player)
	at, down := d.down[player.Name]
	switch {
	case down:
		d.movement.LayDown(player, at)
	case v.Entering:
	case v.Run == "" || v.Run != d.id:
		d.movement.Relocate(player, d.world.SpawnPoint())
		d.world.Tell(player, notice.RunEnded(d.world.Map.Name))
	case d.nearWaitingBoss(player):
		d.movement.Relocate(player, d.world.SpawnPoint())
		d.world.Tell(player, notice.BackAtEntrance)
	}
}

func (d *Dungeon) noteAbsence(gone *world.Entity) {
	if d.instanced && gone.IsPlayer() && gone.Destination == "" {
		d.absent[gone.Name] = true
	}
}

func (d *Dungeon) reload() {
	was := d.instanced
	if d.instanced = d.instance.Instanced(); was == d.instanced {
		return
	}
	for player, v := range d.visitors.All() {
		v.admitted, v.leavesAt = true, 0
		if was && player.Destination == "" {
			d.world.Tell(player, notice.NoLongerInstanced(d.world.Map.Name))
		}
	}
}

// checkEntry refuses a portal to a player who would start one run too many.
func (d *Dungeon) checkEntry(player *world.Entity, to content.MapID) error {
	if to == d.world.Map.ID || !d.world.Catalog.RulesOf(to).Instanced {
		return nil
	}
	if err := d.checkStart(player); err != nil && !d.instance.HasRun(player, to) {
		return err
	}
	return nil
}

// runSeconds is what starting a run costs of a player's hour.
func (d *Dungeon) runSeconds() float64 {
	return hourSeconds / float64(d.world.Tuning().Dungeons.RunsPerHour)
}

// restedAt returns a player's RestedAt, or now if that is past. One over an hour
// off was set before the clock was put back, and must not lock them out.
func (d *Dungeon) restedAt(player *world.Entity) world.Moment {
	if at, now := d.visitors.Get(player).RestedAt, d.world.Now; at > now && at <= now.Add(hourSeconds) {
		return at
	}
	return d.world.Now
}

func (d *Dungeon) checkStart(player *world.Entity) error {
	allowedAt := d.restedAt(player).Add(d.runSeconds() - hourSeconds)
	if wait := d.world.Now.SecondsUntil(allowedAt); wait > 0 && !player.Role.Builds() {
		return notice.TooManyRuns(wait)
	}
	return nil
}

func (d *Dungeon) step() {
	d.stepBosses()
	if !d.instanced {
		return
	}
	for player, v := range d.visitors.All() {
		switch {
		case player.Destination != "":
		case !v.admitted:
			d.admit(player, v)
		case d.world.Due(player, checkTicks):
			d.checkStay(player, v)
		}
	}
}

// admit has the first to arrive start the run. It waits for a tick, before which a new copy does not know the time.
func (d *Dungeon) admit(player *world.Entity, v *visitor) {
	w := d.world
	v.admitted = true
	if d.id == "" {
		if err := d.checkStart(player); err != nil {
			w.Tell(player, notice.Of(err))
			d.putOutside(player)
			return
		}
		d.id, v.RestedAt = w.NewID(), d.restedAt(player).Add(d.runSeconds())
	}
	if w.Catalog.TrialOn(w.Map.ID) != nil {
		return // a trial has no bosses to tell of, and greets its players itself
	}
	whose := notice.OwnRun
	if player.Party != 0 {
		whose = notice.PartyRun
	}
	w.Tell(player, whose(w.Map.Name, notice.RunResets(notice.Duration(w.Tuning().Dungeons.ResetSeconds))))
}

func (d *Dungeon) checkStay(player *world.Entity, v *visitor) {
	w := d.world
	switch belongs := d.instance.Belongs(player); {
	case belongs && v.leavesAt != 0:
		v.leavesAt = 0
		w.Tell(player, notice.MayStay)
	case belongs:
	case v.leavesAt == 0:
		seconds := w.Tuning().Dungeons.EvictSeconds
		v.leavesAt = w.Tick + world.Ticks(seconds)
		w.Tell(player, notice.MustLeave(w.Map.Name, seconds))
	case w.Tick >= v.leavesAt:
		w.Tell(player, notice.PutOutside(w.Map.Name))
		d.putOutside(player)
	}
}

func (d *Dungeon) putOutside(player *world.Entity) {
	_ = d.movement.SendTo(player, d.world.Catalog.WayOut(d.world.Map.ID)) // the loader has checked that there is one
}
