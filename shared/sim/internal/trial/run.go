package trial

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// maxKinds bounds the kinds of pet that a best run names.
const maxKinds = 12

// run is one player's try at a trial.
type run struct {
	def    *content.Trial
	player *world.Entity
	// wave is the one that is on, or that the pause leads to, and coming its foes' templates.
	wave     int
	coming   []*content.Entity
	fighting bool
	foes     []*world.Entity
	// began is when the wave did, and until when it or the pause ends. fought adds up the cleared waves.
	began, until, fought world.Tick
	// kinds are of the pets that have been out in any wave, and pets those of this wave.
	kinds []string
	pets  []game.PetID
}

func millis(ticks world.Tick) int64 { return int64(ticks) * 1000 / motion.TicksPerSecond }

func (t *Trials) inRoom(player *world.Entity, def *content.Trial) bool {
	return terrain.Inside(t.world.Map.Room(def.Room).Area, player.Body.At)
}

func (t *Trials) step() {
	r, w := t.run, t.world
	if r == nil {
		return
	}
	t.edition++
	r.foes = slices.DeleteFunc(r.foes, func(e *world.Entity) bool { return !e.Alive() })
	switch {
	case r.player.Party != 0 || len(w.Players()) > 1:
		t.end(notice.TrialJoined)
	case !t.inRoom(r.player, r.def):
		t.end(notice.TrialLeft)
	case !r.fighting:
		if w.Tick >= r.until {
			t.unleash(r)
		}
	case len(r.foes) == 0:
		t.clear(r)
	case w.Tick >= r.until:
		t.end(notice.TrialTimeUp)
	default:
		t.notePet(r)
		t.goad(r)
	}
}

// pause leads up to the next wave, whose foes are settled now so that a reload cannot belie what is announced.
func (t *Trials) pause(r *run) {
	r.wave++
	r.fighting, r.pets, r.coming, r.until = false, nil, nil, t.world.Tick+world.Ticks(r.def.PauseSeconds)
	for _, id := range r.def.Wave(r.wave).Mobs {
		r.coming = append(r.coming, conjure(t.world.Catalog.Entities[id], r.def, r.wave))
	}
	t.refresh(r.player)
	t.announce(r)
}

// refresh makes a player and the pet that is out whole.
func (t *Trials) refresh(player *world.Entity) {
	t.combat.Restore(player)
	if out, _ := t.pets.Out(player); out.Alive() {
		t.combat.Restore(out)
	}
}

func (t *Trials) announce(r *run) {
	w := t.world
	left := int(millis(r.until-min(r.until, w.Tick))+999) / 1000
	if r.fighting {
		w.Tell(r.player, notice.TrialWaveIsOn(r.wave, left))
		return
	}
	var names []string
	for _, foe := range r.coming {
		names = append(names, foe.Name)
	}
	w.Tell(r.player, notice.TrialWaveComes(r.wave, strings.Join(names, ", "), left, t.advice(r.player, r.coming[0].Element)))
}

// advice names an element, and the pets of a roster that are strong against it.
func (t *Trials) advice(player *world.Entity, id content.ElementID) *notice.Notice {
	catalog := t.world.Catalog
	element := catalog.Elements[id]
	if element == nil {
		return notice.TrialNoElement
	}
	var strong []string
	for _, p := range t.pets.Of(player).Pets {
		if kind, ok := catalog.PetKind(p.PetKindID); ok && p.HP > 0 && catalog.Elements.Matchup(kind.Template.Element, id) == content.MatchupStrong {
			strong = append(strong, p.Name)
		}
	}
	if len(strong) == 0 {
		return notice.TrialNoStrong(element.Name)
	}
	return notice.TrialStrong(element.Name, strings.Join(strong, ", "))
}

func (t *Trials) notePet(r *run) {
	out, p := t.pets.Out(r.player)
	if p == nil || slices.Contains(r.pets, p.ID) {
		return
	}
	r.pets = append(r.pets, p.ID)
	if kind := string(out.Template.ID); !slices.Contains(r.kinds, kind) && len(r.kinds) < maxKinds {
		r.kinds = append(r.kinds, kind)
	}
}

// clear has a wave saved as it is cleared, so that it counts however the run ends.
func (t *Trials) clear(r *run) {
	w := t.world
	t.notePet(r)
	r.fought += w.Tick - r.began
	t.commits.Together(r.player)
	w.Tell(r.player, notice.TrialCleared(r.wave, notice.Stopwatch(millis(w.Tick-r.began))))
	best := t.keepBest(r.player, game.TrialBest{Trial: r.def.ID, Waves: int32(r.wave), Millis: millis(r.fought), Pets: strings.Join(r.kinds, " ")})
	t.pay(r.player, r.def, best)
	w.Emit(WaveCleared{Player: r.player, Trial: r.def.ID, Wave: r.wave, Pets: r.pets})
	t.pause(r)
}

func (t *Trials) endFor(player *world.Entity, why *notice.Notice) {
	if t.runOf(player) != nil {
		t.end(why)
	}
}

func (t *Trials) end(why *notice.Notice) {
	r, w := t.run, t.world
	t.run, t.edition = nil, t.edition+1
	for _, foe := range r.foes {
		w.Remove(foe)
	}
	if !r.player.Present() {
		return
	}
	if r.player.Alive() {
		t.refresh(r.player)
	}
	result := notice.TrialOver(why, notice.Waves(int32(r.wave-1)))
	w.Tell(r.player, result)
	if r.player.Destination == "" {
		// The window reads the table as it opens, so it waits for the last wave to be stored.
		w.Post(r.player, &game.TrialShown{Trial: r.def.ID, Result: result.Text()})
	}
}

// reload has a run go on by the new numbers, from its next wave.
func (t *Trials) reload() {
	if t.run == nil {
		return
	}
	if def := t.here(); def != nil && def.ID == t.run.def.ID {
		t.run.def = def
	} else {
		t.end(notice.TrialWithdrew)
	}
}
