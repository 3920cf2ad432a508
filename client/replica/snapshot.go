package replica

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Snapshot is the game at one moment. What it points to is never changed, so it
// can be read without a lock. It keeps the last known world while Reconnecting.
type Snapshot struct {
	Session Session
	// Catalog and Map are nil until the session is Playing. A new pointer means
	// new content.
	Catalog *content.Public
	Map     *content.Map

	// Entities is everything in view, You included, in order of id.
	Entities []Entity
	You      Entity
	// Tick is the server's present tick, with a fraction; effects end on a tick.
	Tick float64

	Status  protocol.Status
	Target  protocol.Target
	Channel Channel
	Roster  protocol.Roster
	Stable  Stable
	Bag     []protocol.Stack
	Mail    []protocol.Letter
	Guide   protocol.Guide
	// Collection is the rest of the field guide, and Evolutions what the roster can become.
	Collection game.Collection
	Evolutions []game.Evolution
	Sheet      protocol.Sheet
	Quests     protocol.Quests
	// Shimmer is zero from an older server.
	Shimmer game.ShimmerOdds
	// Instances has none Open on a map that is never copied. Current is then 1.
	Instances game.Instances
	Party     Party
	Friends   game.Friends
	// LetterAnswers counts the server's answers to SendLetter. LetterRefusal is the last, or empty if it was sent.
	LetterAnswers int
	LetterRefusal string
	// Invitations are oldest first.
	Invitations []Invitation
	// Warnings are the marks on the ground, oldest first.
	Warnings []game.Warning
	// Trail is nil until one has been read on this map. A new pointer means a new reading.
	Trail *game.Trail
	// Grounded is set on a map where nobody flies.
	Grounded bool
	// Fallen holds while You has fallen.
	Fallen game.Fallen
	// Dialog has no Mob when the player is dealing with none.
	Dialog protocol.Dialog
	// Trade is With nobody when none is open.
	Trade   game.Trade
	Duel    game.Duel
	Trial   Trial
	Daytime Daytime
	// Occasions are the events that are on.
	Occasions []game.Occasion
	// Ignored is whom the player ignores, as they typed each name.
	Ignored []string
	// Inspection is nil until a player has been inspected. A new pointer means a new answer.
	Inspection *game.Inspection
	// Abilities are in the order of an action bar that has not been arranged.
	Abilities    []Cooldown
	TameCooldown Cooldown
	// PetBar is zero with no pet out, and on a server that takes no orders.
	PetBar game.PetBar
	// Bar is nil on a server that keeps no arrangement. Slots reads it.
	Bar *game.Bar
	// ItemCooldowns holds those that are running.
	ItemCooldowns []ItemCooldown

	// Goal is where the player is walking to, if HasGoal.
	Goal    gmath.Vec
	HasGoal bool
	// Settled is set when the player has nowhere to go and the server has taken every step.
	Settled bool
	// Corrections counts the times that prediction was overruled, teleports included.
	Corrections int
	Synced      uint32
	Ping        time.Duration
	SaveDelayed bool
	// Stalled is set while the session is Playing but the server has been silent
	// for two seconds. The player stands still.
	Stalled bool
	// Unanswered is the submitted intents whose effects have yet to come.
	Unanswered []protocol.Message
}

// Offline reports whether the server is out of reach, for now or for good.
func (s *Snapshot) Offline() bool { return s.Session.Phase != Playing || s.Stalled }

// Pose is a place in blocks, and how something is moving through it.
type Pose struct {
	Pos      gmath.Vec
	Altitude float64
	Facing   motion.Heading
	// Velocity is in blocks a second.
	Velocity gmath.Vec
}

// Entity is a player, mob, pet, sack of loot or thing.
type Entity struct {
	protocol.Appear
	Pose
	HP, MaxHP int
	// Foe is whom it is fighting, and Tamer who is taming it.
	Foe, Tamer protocol.ID
	Effects    []protocol.Effect
	// Claimant names who, with their party, has the only right to tame it.
	Claimant string
	// Used is set for a thing that is open, bare, on or read for the player. Its Entity is then that look.
	Used bool
	// Mount is the pet that a player rides, or 0.
	Mount protocol.ID
}

// Channel is the player's taming attempt or cast. Total is 0 when there is none.
type Channel struct {
	Label string
	// Ability is empty for a taming attempt.
	Ability     content.AbilityID
	Left, Total time.Duration
}

// Cooldown is the wait before an ability can be used. Left is 0 when it is ready.
type Cooldown struct {
	Ability     content.AbilityID
	Left, Total time.Duration
}

// News is what has been said and done, oldest first.
type News struct {
	Lines      []protocol.Line
	Happenings []Happening
	// Death is the last of the player's own, or nil.
	Death *protocol.Death
	Lost  []LostIntent
	// Sounds are the last few that scripts have played.
	Sounds []content.SoundID
}

// Happening is a deed with its source and target as they were then. The ID of
// one that was not in view is 0.
type Happening struct {
	protocol.Happening
	By, To Entity
}

// Entity returns the entity with an id, if it is in view.
func (s *Snapshot) Entity(id protocol.ID) (Entity, bool) {
	i, ok := s.indexOf(id)
	if !ok {
		return Entity{}, false
	}
	return s.Entities[i], true
}

func (s *Snapshot) indexOf(id protocol.ID) (int, bool) {
	return slices.BinarySearchFunc(s.Entities, id, func(e Entity, id protocol.ID) int { return cmp.Compare(e.ID, id) })
}

// MarkerOver returns the quest marker to show over an entity, or 0.
func (s *Snapshot) MarkerOver(e protocol.Appear) protocol.QuestState {
	for _, marker := range s.Quests.Markers {
		if e.Kind == protocol.KindMob && marker.Entity == e.Entity {
			return marker.State
		}
	}
	return 0
}

func (w *world) snapshot(now time.Time, s *Snapshot) {
	w.noteCrowd()
	w.fill(now, s, func(r *remote) Entity { return w.shown(r, now) })
}

func (w *world) latest(now time.Time, s *Snapshot) {
	w.fill(now, s, func(r *remote) Entity {
		switch r.look.ID {
		case w.you:
			return r.entity(between(w.self.bodyWas, w.self.body, 1))
		case w.self.escort:
			return r.entity(between(w.self.petWas, w.self.pet, 1))
		default:
			return r.entity(r.poseAt(float64(w.clock.latest)))
		}
	})
}

// shown returns an entity as it should be drawn at now.
func (w *world) shown(r *remote, now time.Time) Entity {
	part := gmath.Clamp(1-float64(w.nextStep.Sub(now))/float64(motion.Tick), 0, 1)
	var pose Pose
	switch r.look.ID {
	case w.you:
		pose = w.self.bodyDrift.apply(between(w.self.bodyWas, w.self.body, part), now)
	case w.self.escort:
		pose = w.self.petDrift.apply(between(w.self.petWas, w.self.pet, part), now)
	default:
		pose = r.poseAt(r.drawnTick(w.clock.shown(now), w.delayed(r)))
	}
	if rider := w.riderOf(r); rider != nil {
		pose = w.shown(rider, now).Pose // its deeds are shown there, and it steps away from there
	}
	if r.look.Kind == protocol.KindPet && r.look.Owner == w.you {
		pose = w.petShown.smooth(r.look.ID, r.look.ID == w.self.escort, pose, now)
	}
	return r.entity(pose)
}

func (r *remote) entity(pose Pose) Entity {
	v := r.vitals
	return Entity{Appear: r.look, Pose: pose, HP: int(v.HP), MaxHP: int(v.MaxHP), Foe: v.Foe, Tamer: v.Tamer, Effects: v.Effects, Claimant: v.Claimant}
}

func (w *world) fill(now time.Time, s *Snapshot, place func(*remote) Entity) {
	if w.entities == nil {
		*s = Snapshot{Session: s.Session}
		return
	}
	s.Catalog, s.Map, s.Tick = w.catalog, w.area, min(w.clock.at(now), float64(w.clock.latest+1))
	w.order = slices.AppendSeq(w.order[:0], maps.Keys(w.entities))
	slices.Sort(w.order)
	s.Entities = s.Entities[:0]
	for _, id := range w.order {
		e := place(w.entities[id])
		if e.Used = e.Kind == game.KindThing && slices.Contains(w.things.Used, id); e.Used {
			e.Entity = content.UsedLook(e.Entity)
		}
		s.Entities = append(s.Entities, e)
	}
	s.seatRiders()
	s.You, _ = s.Entity(w.you)

	s.Status, s.Target, s.Roster, s.Bag, s.Mail = w.status, w.target, w.roster, w.bag.Slots, w.mail.Letters
	s.Sheet, s.Quests, s.Dialog, s.Guide, s.Instances = w.sheet, w.quests, w.dialog, w.guide, w.instances
	s.Collection, s.Evolutions = w.collection, w.evolutions
	s.Party, s.Friends = w.company.shownParty(s), w.company.friends
	s.LetterAnswers, s.LetterRefusal = w.letterAnswers, w.letterAnswer.Refusal
	s.Shimmer = w.shimmer
	s.Invitations = w.invitations.open(now)
	s.Trade, s.Duel = w.trade.shown(s.Tick, now), w.duel
	s.Trial = w.trial
	s.Daytime, s.Occasions = w.calendar.daytime(now), w.calendar.running(now)
	s.Warnings, s.Grounded = w.warnings.Marks, w.self.grounded
	s.Ignored, s.Inspection = w.ignored, w.inspection
	s.Stable = w.stable
	s.Trail = w.trail
	s.Fallen, s.PetBar = w.fallen, w.petBar
	s.Channel = Channel{Label: w.channel.Label, Ability: w.channel.Ability}
	if c := w.channel; c.Ends > c.Starts {
		s.Channel.Total = time.Duration(c.Ends-c.Starts) * motion.Tick
		s.Channel.Left = gmath.Clamp(time.Duration((float64(c.Ends)-s.Tick)*float64(motion.Tick)), 0, s.Channel.Total)
	}
	s.Abilities = s.Abilities[:0]
	for _, known := range w.abilities.Known {
		s.Abilities = append(s.Abilities, w.cooldown(known, now))
	}
	s.TameCooldown = w.cooldown(w.abilities.Tame, now)
	s.Bar, s.ItemCooldowns = w.bar, w.itemCooldowns.running(now)

	if e := w.pilot.errand; e != nil && e.target == 0 {
		s.Goal, s.HasGoal = e.goal.Vec(), true
	} else {
		s.Goal, s.HasGoal = gmath.Vec{}, false
	}
	s.Settled = !w.pilot.busy() && len(w.self.pending) == 0 && w.self.lastInput == motion.Input{}
	s.Corrections, s.Synced, s.Ping, s.SaveDelayed = w.self.corrections, w.synced, w.ping, w.saveDelayed
	s.Stalled, s.Unanswered = s.Session.Phase == Playing && w.silence.stalled(), w.submitted.intents
}

func (w *world) cooldown(r protocol.Readiness, now time.Time) Cooldown {
	return Cooldown{
		Ability: r.Ability,
		Left:    max(0, time.Duration(r.WaitMillis)*time.Millisecond-now.Sub(w.abilitiesAt)),
		Total:   time.Duration(r.CooldownMillis) * time.Millisecond,
	}
}
