// Package reaction runs scripts: mobs' and rooms' reactions, combat scripts, and
// those that later features run for a player.
package reaction

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// The bounds on reactions that set each other off.
const (
	// maxDepth is how many may follow one another, and maxChain how many in all
	// may come of one event.
	maxDepth = 8
	maxChain = 64
	// maxRunsPerMob is how many one mob may have under way for each player, and how many for all else.
	maxRunsPerMob = 16
	// commandsPerTick is the budget of the whole map; the rest waits for the next tick.
	commandsPerTick = 500
	// warnAgainAfter keeps a faulty file from flooding the log.
	warnAgainAfter = 30 * world.Round
)

// Reactions holds the scripts that are running on a map.
type Reactions struct {
	world      *world.World
	combat     *combat.Combat
	items      *item.Items
	progress   *progress.Progress
	mobs       *mob.Manager
	quests     *quest.Quests
	commits    *commit.Commits
	chat       *chat.Chat
	selection  *selection.Selection
	conditions *condition.Conditions
	dialogs    *dialog.Dialogs
	pets       *pet.Pets
	movement   *movement.Movement

	// minds has a row only for a mob that has commands, or that a command has touched,
	// and for a player, who holds the runs that have no mob.
	minds   world.Table[mind]
	rooms   world.Table[content.RoomID] // by player
	summons world.Table[summons]
	// scripted holds the rooms of this map that have reactions, and visits those that each player is in.
	scripted []scriptedRoom
	visits   world.Table[[]visit]
	travels  world.Table[travel]
	runs     []*run
	warned   map[string]world.Tick
}

type mind struct {
	greeted  bool // its load reactions have run
	room     content.RoomID
	enemy    *world.Entity
	health   content.Share
	nextLine world.Tick
	line     int
	// due holds when each periodic reaction is next due, by index.
	due   []world.Tick
	marks []string
	runs  []*run
}

// Source is whose commands a script holds.
type Source struct {
	// File is where an author would mend it, and Name what players read for {self}.
	File, Name string
	// Mob carries the commands out. It is nil for those of an item, a room or a thing.
	Mob *world.Entity
}

func sourceOf(e *world.Entity) Source { return Source{File: e.Template.File, Name: e.Name, Mob: e} }

// run is a script on its way.
type run struct {
	Source
	actor *world.Entity
	// settled is set once its deal is made. The commands of that are then passed over.
	settled bool
	script  *content.Script
	next    int
	resumes world.Tick
	// A held run waits for its actor to be told of what set it off.
	held  bool
	cause cause
	// pocket holds the items that its mob could not.
	pocket []item.Stack
}

// origin is where a run takes place: at its mob, or else at its player.
func (x *run) origin() *world.Entity { return cmp.Or(x.Mob, x.actor) }

// cause is the chain of reactions that led to a run. The zero cause starts a new one.
type cause struct {
	depth int
	runs  *int
}

// Busy reports whether a mob has commands under way.
func (r *Reactions) Busy(e *world.Entity) bool {
	m := r.minds.Get(e)
	return m != nil && len(m.runs) > 0
}

// Replaced passes an old copy's marks and summons on to the new one.
func (r *Reactions) Replaced(old, e *world.Entity) {
	if marks := r.Marks(old); marks != nil {
		r.minds.Ensure(e).marks = marks
	}
	if s := r.summons.Get(old); s != nil {
		r.summons.Set(e, s)
	}
	for _, s := range r.summons.All() {
		if s.by == old {
			s.by = e
		}
	}
}

// Marks returns a mob's marks.
func (r *Reactions) Marks(e *world.Entity) []string {
	if m := r.minds.Get(e); m != nil {
		return m.marks
	}
	return nil
}

// overworked reports whether a mob can start nothing more for an actor, which may
// be nil. Each player has an allowance of their own, so that a crowd is served;
// those who have left share the rest's.
func (m *mind) overworked(actor *world.Entity) bool {
	player := func(e *world.Entity) *world.Entity {
		if e.Present() && e.IsPlayer() {
			return e
		}
		return nil
	}
	n := 0
	for _, x := range m.runs {
		if player(x.actor) == player(actor) {
			n++
		}
	}
	return n >= maxRunsPerMob
}

// Check returns why Run would refuse. It changes nothing, but a panel may not call it.
func (r *Reactions) Check(player *world.Entity, from Source, script *content.Script) error {
	if len(script.Commands) > 0 && r.minds.Ensure(cmp.Or(from.Mob, player)).overworked(player) {
		return notice.StillBusy
	}
	return r.checkDeal(player, script, item.Stack{})
}

// Run starts a script for a player, or refuses and changes nothing. Its rewards,
// takings and marks are all settled before Run returns, and are stored with
// whatever else the caller commits for the player on this tick. The other
// commands run up to their first wait.
func (r *Reactions) Run(player *world.Entity, from Source, script *content.Script) error {
	if err := r.Check(player, from, script); err != nil {
		return err
	}
	r.travels.Get(player).Hops = 0
	if x := r.start(from, player, script, cause{}); x != nil {
		r.settle(x)
		r.advance(x, commandsPerTick)
	}
	return nil
}

// start returns nil if the script is empty or is cut off.
func (r *Reactions) start(from Source, actor *world.Entity, script *content.Script, c cause) *run {
	if c.runs == nil {
		c.runs = new(int)
	}
	c.depth++
	*c.runs++
	m := r.minds.Ensure(cmp.Or(from.Mob, actor))
	switch {
	case len(script.Commands) == 0:
		return nil
	case c.depth > maxDepth || *c.runs > maxChain:
		r.warn(from, notice.ReactionLoop)
		return nil
	case m.overworked(actor):
		r.warn(from, notice.TooManyReactions(maxRunsPerMob))
		return nil
	}
	started := &run{Source: from, actor: actor, script: script, cause: c}
	m.runs, r.runs = append(m.runs, started), append(r.runs, started)
	return started
}

func (r *Reactions) warn(from Source, fault *notice.Notice) {
	warning := notice.FaultIn(from.File, from.Name, fault)
	if text := warning.Text(); r.world.Tick >= r.warned[text] {
		r.warned[text] = r.world.Tick + warnAgainAfter
		r.world.Emit(world.Faulted{Warning: warning})
	}
}

// hold keeps runs from giving away what is not yet stored for a player.
func (r *Reactions) hold(player *world.Entity, runs ...*run) {
	for _, x := range runs {
		x.held = true
		r.commits.Together(player).Then(func() { x.held = false })
	}
}

// step notices what has changed, and runs the commands that are due.
func (r *Reactions) step() {
	for _, e := range r.mobs.Awake() {
		if e.Alive() && e.IsPlayer() {
			r.noteSteps(e)
			r.watchRooms(e)
			r.watchPlayer(e)
		} else if m := r.minds.Get(e); m != nil && e.Alive() {
			r.watchMob(e, m)
		}
	}
	budget := commandsPerTick
	// Runs that start on the way are appended, and get their turn.
	for i := 0; i < len(r.runs) && budget > 0; i++ {
		budget -= r.advance(r.runs[i], budget)
	}
	r.runs = slices.DeleteFunc(r.runs, (*run).done)
	if r.world.Tick%world.Round == 0 {
		r.dismissStrays()
	}
}

func (x *run) done() bool { return x.next >= len(x.script.Commands) }

// advance runs up to budget commands of x, and returns how many it ran.
func (r *Reactions) advance(x *run, budget int) (ran int) {
	if x.held {
		return 0
	}
	for ; ran < budget && !x.done() && r.world.Tick >= x.resumes; ran++ {
		command := x.script.Commands[x.next]
		x.next++
		if x.settled && inDeal(x.script, x.next-1) {
			continue
		}
		if x.Mob == nil && !x.actor.Present() || !r.perform(x, command) {
			x.next = len(x.script.Commands)
		}
	}
	if m := r.minds.Get(x.origin()); m != nil && x.done() {
		m.runs = slices.DeleteFunc(m.runs, (*run).done)
	}
	return ran
}
