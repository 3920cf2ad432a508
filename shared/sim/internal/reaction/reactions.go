// Package reaction runs mobs' reactions and combat scripts.
package reaction

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// The bounds on reactions that set each other off.
const (
	// maxDepth is how many may follow one another, and maxChain how many in all
	// may come of one event.
	maxDepth = 8
	maxChain = 64
	// maxRunsPerMob is how many one mob may have under way.
	maxRunsPerMob = 16
	// commandsPerTick is the budget of the whole map; the rest waits for the next tick.
	commandsPerTick = 500
	// warnAgainAfter keeps a faulty file from flooding the log.
	warnAgainAfter = 30 * world.Round
)

// Judge says whether a condition holds of a character.
type Judge interface {
	Meets(content.Condition, *world.Entity) bool
}

// Ledger says whether a player has news that must wait for their save.
type Ledger interface {
	Waiting(player *world.Entity) bool
}

// Faulted says that a mob's commands could not go on, in words for its author.
type Faulted struct {
	world.Past
	Warning string
}

// Reactions holds the scripts that are running on a map.
type Reactions struct {
	world    *world.World
	combat   *combat.Combat
	items    *item.Items
	progress *progress.Progress
	mobs     *mob.Manager
	quests   *quest.Quests
	judge    Judge
	ledger   Ledger

	// minds has a row only for a mob that has commands, or that a command has touched.
	minds   world.Table[mind]
	rooms   world.Table[content.RoomID] // by player
	summons world.Table[summons]
	runs    []*run
	warned  map[string]world.Tick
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

// run is a script on its way.
type run struct {
	mob, actor *world.Entity
	script     *content.Script
	next       int
	resumes    world.Tick
	// A discreet run waits while its actor's save is owed.
	discreet bool
	cause    cause
	// pocket holds the items that its mob could not.
	pocket []item.Stack
}

// cause is the chain of reactions that led to a run. The zero cause starts a new one.
type cause struct {
	depth int
	runs  *int
}

// Features is what reactions act through.
type Features struct {
	Combat   *combat.Combat
	Items    *item.Items
	Progress *progress.Progress
	Mobs     *mob.Manager
	Quests   *quest.Quests
	Judge    Judge
	Ledger   Ledger
}

// New returns the feature.
func New(w *world.World, f Features) *Reactions {
	return &Reactions{
		world: w, combat: f.Combat, items: f.Items, progress: f.Progress, mobs: f.Mobs, quests: f.Quests, judge: f.Judge, ledger: f.Ledger,
		warned: map[string]world.Tick{},
	}
}

// Forget drops an entity that has left. Its last words still run.
func (r *Reactions) Forget(e *world.Entity) {
	r.minds.Delete(e)
	r.rooms.Delete(e)
	r.summons.Delete(e)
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

// Run starts a script of a mob's once its actor's save is safe.
func (r *Reactions) Run(e, actor *world.Entity, script *content.Script) {
	if started := r.start(e, actor, script, cause{}); started != nil {
		started.discreet = true
	}
}

// start returns nil if the script is empty or is cut off.
func (r *Reactions) start(e, actor *world.Entity, script *content.Script, c cause) *run {
	if c.runs == nil {
		c.runs = new(int)
	}
	c.depth++
	*c.runs++
	m := r.minds.Ensure(e)
	switch {
	case len(script.Commands) == 0:
		return nil
	case c.depth > maxDepth || *c.runs > maxChain:
		r.warn(e, "reactions kept setting each other off, and were cut off")
		return nil
	case len(m.runs) >= maxRunsPerMob:
		r.warn(e, "more than %d of its reactions were under way at once, so one was left out", maxRunsPerMob)
		return nil
	}
	started := &run{mob: e, actor: actor, script: script, cause: c}
	m.runs, r.runs = append(m.runs, started), append(r.runs, started)
	return started
}

func (r *Reactions) warn(e *world.Entity, format string, args ...any) {
	warning := fmt.Sprintf("%s: %s: %s", e.Template.File, e.Name, fmt.Sprintf(format, args...))
	if r.world.Tick >= r.warned[warning] {
		r.warned[warning] = r.world.Tick + warnAgainAfter
		r.world.Emit(Faulted{Warning: warning})
	}
}

// Step notices what has changed, and runs the commands that are due.
func (r *Reactions) Step() {
	for _, e := range r.mobs.Awake() {
		if e.Alive() && e.IsPlayer() {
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
	if x.discreet && r.ledger.Waiting(x.actor) {
		return 0
	}
	for ; ran < budget && !x.done() && r.world.Tick >= x.resumes; ran++ {
		command := x.script.Commands[x.next]
		if x.next++; !r.perform(x, command) {
			x.next = len(x.script.Commands)
		}
	}
	if m := r.minds.Get(x.mob); m != nil && x.done() {
		m.runs = slices.DeleteFunc(m.runs, (*run).done)
	}
	return ran
}
