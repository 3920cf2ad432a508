// Package commit keeps the rule that a player is told only of what is stored.
// A feature calls Together when it has changed something that must not be
// lost, and knows nothing else of waiting.
package commit

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// ID names a commit on one map.
type ID uint64

// Commit is players whose state at the end of a tick is stored whole or not at all.
type Commit struct {
	ID      ID
	Players []*world.Entity
	then    []func()
}

// Then runs do once the commit is stored, and never if it is superseded.
func (c *Commit) Then(do func()) { c.then = append(c.then, do) }

// Commits holds a map's commits until they are stored, and each player's outbox.
type Commits struct {
	world    *world.World
	outboxes world.Table[Outbox]
	letters  world.Table[game.Letters]
	history  world.Table[[]game.PetNote]
	// open holds this tick's commits. No player is in two of them.
	open    []*Commit
	pending map[ID]*Commit
	lastID  ID
}

// New returns a map's commits.
func New(w *world.World) *Commits {
	c := &Commits{world: w, pending: map[ID]*Commit{}}
	w.Track(&c.outboxes, &c.letters, &c.history)
	world.On(w, func(news world.Told) {
		if outbox := c.outboxes.Get(news.Player); outbox != nil {
			outbox.add(news, w.Tick)
		}
	})
	return c
}

// Outbox returns a player's outbox. The first call makes it.
func (c *Commits) Outbox(player *world.Entity) *Outbox { return c.outboxes.Ensure(player) }

// Together has players stored in one commit at the end of this tick, and holds
// their news of this tick and later ones until then. Other creatures are passed
// over. Use the result before calling it again.
func (c *Commits) Together(players ...*world.Entity) *Commit {
	joint := &Commit{}
	for _, player := range players {
		if !player.IsPlayer() || !player.Present() || slices.Contains(joint.Players, player) {
			continue
		}
		// A save holds all of a tick, so commits that share a player become one.
		if i := slices.IndexFunc(c.open, func(other *Commit) bool { return slices.Contains(other.Players, player) }); i >= 0 {
			joint.Players, joint.then = append(joint.Players, c.open[i].Players...), append(joint.then, c.open[i].then...)
			c.open = slices.Delete(c.open, i, i+1)
		} else {
			joint.Players = append(joint.Players, player)
			c.Outbox(player).await(c.world.Tick)
		}
	}
	if len(joint.Players) > 0 {
		c.open = append(c.open, joint)
	}
	return joint
}

// Send is Together for a player who has parted with a letter, which is stored with them.
func (c *Commits) Send(player *world.Entity, letter game.PostedLetter) *Commit {
	letters := c.letters.Ensure(player)
	letters.Sent = append(letters.Sent, letter)
	return c.Together(player)
}

// Receive is Together for a player who has taken a letter in, which is then no longer on its way.
func (c *Commits) Receive(player *world.Entity, id game.LetterID) *Commit {
	letters := c.letters.Ensure(player)
	letters.Received = append(letters.Received, id)
	return c.Together(player)
}

// TakeLetters returns, once, those of a player's commit that has just been sealed.
func (c *Commits) TakeLetters(player *world.Entity) (taken game.Letters) {
	if letters := c.letters.Get(player); letters != nil {
		taken, *letters = *letters, game.Letters{}
	}
	return taken
}

// Overdue reports whether a player has waited more than a second for a commit.
func (c *Commits) Overdue(player *world.Entity) bool {
	outbox := c.Outbox(player)
	return outbox.Waiting() && c.world.Tick > outbox.unstored[0]+world.Ticks(1)
}

// Seal ends a tick, and returns its commits.
func (c *Commits) Seal() []*Commit {
	sealed := c.open
	c.open = nil
	for _, commit := range sealed {
		c.lastID++
		commit.ID, c.pending[c.lastID] = c.lastID, commit
	}
	return sealed
}

// Stored releases a commit's news. A player's commits are stored in order.
func (c *Commits) Stored(id ID) {
	commit := c.pending[id]
	if commit == nil {
		return
	}
	delete(c.pending, id)
	for _, player := range commit.Players {
		if outbox := c.outboxes.Get(player); outbox != nil {
			outbox.unstored = outbox.unstored[1:]
		}
	}
	for _, do := range commit.then {
		do()
	}
}

// Superseded forgets a commit that will never be stored. Its news is never released.
func (c *Commits) Superseded(id ID) { delete(c.pending, id) }
