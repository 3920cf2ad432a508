// Package trial owns trials: the way to one, a run of its waves, and each player's
// best. The table of the best is the server's, made from what is saved here.
package trial

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved. A run is not: each wave is saved as it is cleared.
type Record struct {
	Trials []standing `json:"trials,omitempty"`
}

// standing is what a player has done in one trial.
type standing struct {
	game.TrialBest
	// Prized is the wave of the last prize that they have been given.
	Prized int `json:"prized,omitempty"`
}

func (r *Record) of(id content.TrialID) *standing {
	if i := slices.IndexFunc(r.Trials, func(s standing) bool { return s.Trial == id }); i >= 0 {
		return &r.Trials[i]
	}
	return nil
}

func (r *Record) check() error {
	for i, s := range r.Trials {
		if s.Waves < 1 || s.Millis < 0 || r.of(s.Trial) != &r.Trials[i] {
			return notice.BadTrialBest
		}
	}
	return nil
}

func (r *Record) holdings() (owned feature.Holdings) {
	for _, s := range r.Trials {
		owned.Bests = append(owned.Bests, s.TrialBest)
	}
	return owned
}

// WaveCleared says that a player has cleared a wave.
type WaveCleared struct {
	world.Past
	Player *world.Entity
	Trial  content.TrialID
	Wave   int
	// Pets are those that were out during it.
	Pets []game.PetID
}

// Feature is trials.
var Feature = feature.New(func(h *feature.Host) *Trials {
	t := &Trials{
		world: h.World, commits: h.Commits, combat: feature.Get[combat.Combat](h), items: feature.Get[item.Items](h), pets: feature.Get[pet.Pets](h),
		mobs: feature.Get[mob.Manager](h), movement: feature.Get[movement.Movement](h), dialogs: feature.Get[dialog.Dialogs](h),
	}
	h.World.Track(&t.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { t.records.Set(player, r) }, t.records.Get)
	t.dialogs.Add(dialog.Provider{Services: t.keeperServices, Talked: t.explain})
	world.On(h.World, func(e world.Joined) { t.greet(e.Player) })
	world.On(h.World, func(death combat.Died) { t.endFor(death.Victim, notice.TrialFell) })
	world.On(h.World, func(e world.Departing) { t.endFor(e.Player, notice.TrialLeft) })
	world.On(h.World, func(e world.Removed) { t.endFor(e.Entity, notice.TrialLeft) })
	world.On(h.World, func(world.Reloaded) { t.reload() })
	h.Step(feature.Resolve, t.step)
	h.Panel(t.panel)
	feature.Intent(h, t.order)
	h.Command("/trial", t.command)
	return t
}).Saving(feature.RecordOf[Record]{Check: (*Record).check, Owns: (*Record).holdings})

// Trials is a map's part in trials.
type Trials struct {
	world    *world.World
	commits  *commit.Commits
	combat   *combat.Combat
	items    *item.Items
	pets     *pet.Pets
	mobs     *mob.Manager
	movement *movement.Movement
	dialogs  *dialog.Dialogs

	records world.Table[Record]
	// run is nil unless one is under way. Its player is alone on the map.
	run *run
	// edition grows on every tick that has had a run.
	edition int
}

// BestWave returns the last wave that a player has ever cleared in a trial, or 0.
func (t *Trials) BestWave(player *world.Entity, id content.TrialID) int {
	if best := t.records.Get(player).of(id); best != nil {
		return int(best.Waves)
	}
	return 0
}

// here returns the trial that is fought on this map, or nil.
func (t *Trials) here() *content.Trial { return t.world.Catalog.TrialOn(t.world.Map.ID) }

// runOf returns a player's run, or nil.
func (t *Trials) runOf(player *world.Entity) *run {
	if t.run != nil && t.run.player == player {
		return t.run
	}
	return nil
}

func (t *Trials) panel(player *world.Entity) feature.Panel {
	var sent game.TrialRun
	return feature.Panel{Edition: &t.edition, Live: func(screen *feature.Screen) {
		var now game.TrialRun
		if r := t.runOf(player); r != nil {
			now = t.describe(r)
		}
		if now != sent {
			sent = now
			screen.Frame.Add(new(now))
		}
	}}
}

func (t *Trials) describe(r *run) game.TrialRun {
	shown := game.TrialRun{Trial: r.def.ID, Wave: int32(r.wave), Foes: int32(len(r.foes)), Fighting: r.fighting, Until: uint32(r.until)}
	if shown.Mob, shown.Element = r.coming[0].ID, r.coming[0].Element; !r.fighting {
		shown.Foes = int32(len(r.coming))
	}
	return shown
}
