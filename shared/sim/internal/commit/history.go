package commit

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Note is Together for a player who has gained a pet, or whose pet has become
// another. The line for their pet history is stored with them.
func (c *Commits) Note(player *world.Entity, event game.PetEvent, p *world.Pet) {
	c.note(player, p.Note(c.world.Now.Time(), event, false))
}

// NoteGone is Note for a pet that has left a player.
func (c *Commits) NoteGone(player *world.Entity, event game.PetEvent, p *world.Pet) {
	c.note(player, p.Note(c.world.Now.Time(), event, true))
}

func (c *Commits) note(player *world.Entity, note game.PetNote) {
	notes := c.history.Ensure(player)
	*notes = append(*notes, note)
	c.Together(player)
}

// TakeHistory returns, once, the notes of a player's commit that has just been sealed.
func (c *Commits) TakeHistory(player *world.Entity) (taken []game.PetNote) {
	if notes := c.history.Get(player); notes != nil {
		taken, *notes = *notes, nil
	}
	return taken
}
