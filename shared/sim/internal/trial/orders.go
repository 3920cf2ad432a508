package trial

import (
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// order leaves TrialTop to the server, which has the table.
func (t *Trials) order(player *world.Entity, m *game.TrialOrder) error {
	switch m.Verb {
	case game.TrialEnter:
		def, err := command.TrialNamed(t.world.Catalog, string(m.Trial))
		if err != nil {
			return err
		}
		return t.enter(player, def)
	case game.TrialStart:
		return t.start(player)
	case game.TrialStop:
		if t.runOf(player) == nil {
			return notice.TrialNoRun
		}
		t.end(notice.TrialGivenUp)
		return nil
	default:
		return notice.UnknownOrder
	}
}

func (t *Trials) command(player *world.Entity, args string) error {
	first, name := words.Cut(args)
	switch verb := game.TrialVerb(strings.ToLower(first)); {
	case verb == "":
		return t.list(player)
	case verb == game.TrialEnter && name == "":
		return t.order(player, &game.TrialOrder{Verb: verb, Trial: t.atHand(player)})
	case verb == game.TrialEnter, name == "" && (verb == game.TrialStart || verb == game.TrialStop):
		return t.order(player, &game.TrialOrder{Verb: verb, Trial: content.TrialID(name)})
	default:
		return command.ErrUsage
	}
}

// atHand returns the trial of this map or of the nearest keeper, or "".
func (t *Trials) atHand(player *world.Entity) content.TrialID {
	if def := t.here(); def != nil {
		return def.ID
	}
	catalog := t.world.Catalog
	keeper := t.world.Nearest(player, game.ViewDistance, func(e *world.Entity) bool { return e.IsMob() && catalog.TrialKeptBy(e.Template.ID) != nil })
	if keeper == nil {
		return ""
	}
	return catalog.TrialKeptBy(keeper.Template.ID).ID
}

// list tells of a player's run, or else of every trial, and opens the window.
func (t *Trials) list(player *world.Entity) error {
	w := t.world
	ids := slices.Sorted(maps.Keys(w.Catalog.Trials))
	if len(ids) == 0 {
		return notice.NoTrials
	}
	if r := t.runOf(player); r != nil {
		t.announce(r)
	} else {
		for _, id := range ids {
			t.tellOf(player, w.Catalog.Trials[id])
		}
	}
	shown := t.atHand(player)
	if shown == "" {
		shown = ids[0]
	}
	w.Send(player, &game.TrialShown{Trial: shown})
	return nil
}

func (t *Trials) tellOf(player *world.Entity, def *content.Trial) {
	w, best := t.world, notice.TrialNoBest
	if s := t.records.Get(player).of(def.ID); s != nil {
		best = notice.TrialOwnBest(notice.Waves(s.Waves), notice.Stopwatch(s.Millis))
	}
	w.Tell(player, notice.TrialAbout(def.Name, def.Level, best))
	if def == t.here() {
		w.Tell(player, notice.TrialHowStart(def.Name))
	} else if keeper := w.Catalog.Entities[def.Keeper]; keeper != nil {
		w.Tell(player, notice.TrialHowEnter(keeper.Name))
	}
}

func (t *Trials) keeperServices(template *content.Entity) game.Services {
	if t.world.Catalog.TrialKeptBy(template.ID) == nil {
		return 0
	}
	return game.ServiceTalk
}

// explain is what a keeper does when talked to.
func (t *Trials) explain(player, mob *world.Entity) {
	def := t.world.Catalog.TrialKeptBy(mob.Template.ID)
	if def == nil {
		return
	}
	if def.Description != "" {
		t.world.Tell(player, notice.Authored(notice.Prose(def.Description)))
	}
	t.tellOf(player, def)
	t.world.Send(player, &game.TrialShown{Trial: def.ID})
}

// greet offers a run to somebody who has come to a trial's map.
func (t *Trials) greet(player *world.Entity) {
	if def := t.here(); def != nil {
		t.world.Tell(player, notice.TrialHowStart(def.Name))
		t.world.Send(player, &game.TrialShown{Trial: def.ID})
	}
}

// checkFit returns why a player cannot take part now.
func (t *Trials) checkFit(player *world.Entity, def *content.Trial) error {
	switch {
	case !player.Alive():
		return notice.YouAreFallen
	case player.Level < def.Level:
		return notice.TrialLevel(def.Name, def.Level)
	case player.Party != 0:
		return notice.TrialInParty
	case t.combat.Fighting(player):
		return notice.TrialInFight
	}
	return nil
}

func (t *Trials) enter(player *world.Entity, def *content.Trial) error {
	w := t.world
	switch {
	case def == t.here():
		return notice.TrialInside(def.Name)
	case def.Keeper == "":
		return notice.TrialOnFoot(def.Name)
	}
	keeper := w.Nearest(player, w.Tuning().Player.TalkRange, func(e *world.Entity) bool { return e.IsMob() && e.Template.ID == def.Keeper })
	if keeper == nil {
		return notice.TrialNoKeeper(def.Name, w.Catalog.Entities[def.Keeper].Name)
	}
	if err := t.checkFit(player, def); err != nil {
		return err
	}
	if err := t.movement.CheckTravel(player, def.Room); err != nil {
		return err
	}
	return t.movement.SendTo(player, def.Room)
}

// start begins a run, or cuts its pause short.
func (t *Trials) start(player *world.Entity) error {
	if r := t.runOf(player); r != nil {
		if r.fighting {
			return notice.TrialUnderWay(r.wave)
		}
		r.until = t.world.Tick
		return nil
	}
	def := t.here()
	if def == nil || player.Destination != "" {
		return notice.TrialOutside
	}
	if err := t.checkFit(player, def); err != nil {
		return err
	}
	if len(t.world.Players()) > 1 {
		return notice.TrialNotAlone
	}
	if !t.inRoom(player, def) {
		if err := t.movement.SendTo(player, def.Room); err != nil {
			return err
		}
	}
	if player.Role.Builds() {
		t.world.Tell(player, notice.TrialUnranked)
	}
	t.run, t.edition = &run{def: def, player: player}, t.edition+1
	t.pause(t.run)
	return nil
}
