package replica

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	maxLines      = 500
	maxHappenings = 500
	maxSounds     = 4
	// happeningLife is how long a happening is still worth showing.
	happeningLife = time.Second
	// maxCatchUp bounds the movement ticks made up for after a stall.
	maxCatchUp = 10
)

// world is the client's copy of the game. It has no socket and no clock.
type world struct {
	catalog *content.Public
	area    *content.Map
	ground  *terrain.Grid

	you      protocol.ID
	clock    serverClock
	entities map[protocol.ID]*remote
	// slots names the entities as packed changes do. crowded is set while any is slowed.
	slots   map[int32]*remote
	crowded bool
	// order is working memory for a snapshot: ids sort faster than entities.
	order []protocol.ID
	self  predictor
	pilot pilot
	// nextStep is when the next movement tick is due.
	nextStep time.Time
	// petShown smooths the pet's change between prediction and interpolation.
	petShown handover

	status      protocol.Status
	target      protocol.Target
	channel     protocol.Channel
	fallen      game.Fallen
	roster      protocol.Roster
	stable      Stable
	bag         protocol.Bag
	ignored     []string
	inspection  *game.Inspection
	mail        protocol.Mail
	dialog      protocol.Dialog
	shimmer     game.ShimmerOdds
	guide       protocol.Guide
	collection  game.Collection
	evolutions  []game.Evolution
	instances   game.Instances
	invitations invitations
	trade       trade
	duel        game.Duel
	trial       Trial
	petBar      game.PetBar
	calendar    calendar
	company     company
	warnings    game.Warnings
	things      game.Things
	trail       *game.Trail
	sheet       protocol.Sheet
	quests      protocol.Quests
	abilities   protocol.Abilities
	abilitiesAt time.Time

	bar           *game.Bar
	itemCooldowns itemCooldowns

	saveDelayed bool
	synced      uint32
	submitted   submitted
	silence     silence

	// letterAnswers counts the answers to SendLetter, of which letterAnswer is the last.
	letterAnswers int
	letterAnswer  game.LetterAnswer

	pingNumber uint32
	pingSentAt time.Time
	ping       time.Duration

	news           News
	happeningTimes []time.Time
}

func (w *world) setContent(catalog *content.Public, area *content.Map) {
	w.catalog = catalog
	if area != w.area {
		w.area, w.ground = area, area.Grid()
	}
}

// apply takes in one frame, and reports whether it put the player on a map.
func (w *world) apply(messages []protocol.Message, now time.Time) (entered bool) {
	w.silence = silence{}
	dated := false
	for _, m := range messages {
		switch m := m.(type) {
		case *protocol.Enter:
			w.enter(m.You, now)
			entered = true
		case *protocol.Tick:
			w.clock.observe(m.N, now)
			dated = true
		case *protocol.Changes:
			if !dated {
				w.clock.observe(w.clock.latest+1, now)
			}
			w.applyChanges(m)
		case *protocol.Moved:
			if w.ground != nil {
				w.self.reconcile(w.ground, m, now)
			}
		case *protocol.Pong:
			if m.N == w.pingNumber {
				w.ping = now.Sub(w.pingSentAt)
			}
		case *protocol.Line:
			w.news.Lines = appendBounded(w.news.Lines, *m, maxLines)
		case *game.Sound:
			w.news.Sounds = appendBounded(w.news.Sounds, m.ID, maxSounds)
		case *protocol.Death:
			w.news.Death = m
		case *protocol.Happening:
			w.witness(m, now)
		default:
			w.applyToEntities(m)
			w.applyToPlayer(m, now)
			w.company.apply(m)
		}
	}
	return entered
}

func (w *world) enter(you protocol.ID, now time.Time) {
	w.you, w.nextStep, w.ignored = you, now, nil
	w.entities, w.slots = map[protocol.ID]*remote{}, map[int32]*remote{}
	w.clock, w.pilot, w.petShown = serverClock{}, pilot{}, handover{}
	w.self = predictor{seq: w.self.seq, corrections: w.self.corrections}
	w.status, w.target, w.channel = protocol.Status{}, protocol.Target{}, protocol.Channel{}
	w.warnings, w.things, w.trail = game.Warnings{}, game.Things{}, nil
	w.itemCooldowns, w.petBar = itemCooldowns{}, game.PetBar{}
	w.dialog, w.instances = protocol.Dialog{}, game.Instances{Current: 1}
	w.invitations.leaveMap()
	w.trial = Trial{Table: w.trial.Table}
	w.trade, w.duel, w.calendar.occasions = trade{}, game.Duel{}, nil
}

func (w *world) applyToEntities(m protocol.Message) {
	switch m := m.(type) {
	case *protocol.Appear:
		if w.entities == nil {
			return
		}
		if w.entities[m.ID] == nil {
			w.entities[m.ID] = &remote{}
		}
		if m.Name == "" {
			m.Name = w.catalog.Entities[m.Entity].Name
		}
		if m.Thing != "" {
			m.Kind = game.KindThing
		}
		w.entities[m.ID].look = *m
	case *protocol.Vanish:
		w.forget(m.ID)
	case *protocol.Course:
		if e := w.entities[m.ID]; e != nil {
			e.mark(waypoint{tick: w.clock.latest, Body: motion.Body{At: m.At, Facing: m.Facing}, step: m.Step})
		}
	case *protocol.Vitals:
		if e := w.entities[m.ID]; e != nil {
			e.vitals = *m
		}
	}
}

func (w *world) applyToPlayer(m protocol.Message, now time.Time) {
	switch m := m.(type) {
	case *protocol.Status:
		if m.AttackOrders != w.status.AttackOrders && m.Attacking != 0 {
			w.pilot.begin(errand{target: m.Attacking, reach: w.catalog.Rules.MeleeRange, pursuit: true})
		}
		w.status = *m
	case *protocol.Target:
		w.target = *m
	case *protocol.Channel:
		w.channel = *m
	case *game.Ignored:
		w.ignored = m.Names
	case *game.Inspection:
		w.inspection = m
	case *game.Fallen:
		w.fallen = *m
	case *protocol.Roster:
		w.roster = *m
	case *game.Stable:
		w.stable.apply(m)
	case *game.Eggs:
		w.stable.Eggs = m.All
	case *game.Pairing:
		w.stable.Pairing = m
	case *game.Hatched:
		w.stable.Hatched = appendBounded(slices.Clone(w.stable.Hatched), m, maxHatched)
	case *protocol.Bag:
		w.bag = *m
	case *protocol.Mail:
		w.mail = *m
	case *game.LetterAnswer:
		w.letterAnswers, w.letterAnswer = w.letterAnswers+1, *m
	case *game.ShimmerOdds:
		w.shimmer = *m
	case *protocol.Dialog:
		w.dialog = *m
	case *protocol.Guide:
		w.guide = *m
	case *game.Collection:
		w.collection = *m
	case *game.Evolutions:
		w.evolutions = m.Ways
	case *game.Instances:
		w.instances = *m
	case *game.Invitation:
		w.invitations.apply(m, now)
	case *game.Trade:
		w.trade.apply(m, w.clock.latest, now)
	case *game.Warnings:
		w.warnings = *m
	case *game.Things:
		w.things = *m
	case *game.Trail:
		w.trail = m
	case *game.Clock:
		w.calendar.clock, w.calendar.clockAt = *m, now
	case *game.Occasions:
		w.calendar.occasions, w.calendar.heardAt = m.All, now
	case *game.TrialRun:
		w.trial.Run = *m
	case *game.TrialShown:
		w.trial.Shown = m
	case *game.TrialTable:
		w.trial.Table = m
	case *game.PetBar:
		w.petBar = *m
	case *game.Duel:
		w.duel = *m
	case *protocol.Sheet:
		w.sheet = *m
	case *protocol.Quests:
		w.quests = *m
	case *protocol.Abilities:
		w.abilities, w.abilitiesAt = *m, now
	case *game.Bar:
		w.bar = m
	case *game.ItemCooldowns:
		w.itemCooldowns = itemCooldowns{m.All, now}
	case *protocol.Saving:
		w.saveDelayed = m.Delayed
	case *protocol.Synced:
		w.synced = m.N
		w.submitted.settle(m.N)
	}
}

// witness keeps the parties of a happening, which may vanish in the same frame.
func (w *world) witness(m *protocol.Happening, now time.Time) {
	h := Happening{Happening: *m}
	if e := w.entities[m.Source]; e != nil {
		h.By = w.shown(e, now)
	}
	if e := w.entities[m.Target]; e != nil {
		h.To = w.shown(e, now)
	}
	w.news.Happenings = appendBounded(w.news.Happenings, h, maxHappenings)
	w.happeningTimes = appendBounded(w.happeningTimes, now, maxHappenings)
}

func (w *world) takeNews(now time.Time) News {
	news := w.news
	for _, at := range w.happeningTimes {
		if now.Sub(at) > happeningLife {
			news.Happenings = news.Happenings[1:]
		}
	}
	w.news, w.happeningTimes = News{}, w.happeningTimes[:0]
	return news
}

func appendBounded[T any](list []T, value T, limit int) []T {
	if len(list) >= limit {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, value)
}

// advance runs the movement ticks that are due and returns what to send.
func (w *world) advance(now time.Time) (out []protocol.Message) {
	w.silence.watch(now)
	if now.Sub(w.pingSentAt) >= pingInterval {
		w.pingNumber++
		w.pingSentAt = now
		out = append(out, &protocol.Ping{N: w.pingNumber})
	}
	if now.Sub(w.nextStep) > maxCatchUp*motion.Tick {
		w.nextStep = now
	}
	for ; !w.nextStep.After(now); w.nextStep = w.nextStep.Add(motion.Tick) {
		var input motion.Input
		var intent protocol.Message
		if !w.silence.halted() {
			input, intent = w.pilot.decide(w)
		}
		if move := w.self.step(w.ground, input); move != nil {
			out = append(out, move)
		}
		if intent != nil {
			out = append(out, intent)
		}
	}
	return out
}
