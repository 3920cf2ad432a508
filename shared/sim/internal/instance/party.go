package instance

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// PartyDirectory is what an instance may ask about where its players' parties are. No method may block.
type PartyDirectory interface {
	// Party returns the instance of this map that has most of the others in a player's party, or else this one.
	Party(player game.ID) (number int)
	// Run returns the instance of an instanced map that is the player's or their party's, or 0.
	Run(player game.ID, of content.MapID) (number int)
}

// SetParties gives the instance its PartyDirectory. Without one it is every party's.
func (in *Instance) SetParties(parties PartyDirectory) { in.parties = parties }

// Instanced reports whether each party gets its own copy of this map.
func (in *Instance) Instanced() bool { return in.world.Catalog.RulesOf(in.world.Map.ID).Instanced }

// Belongs reports whether this copy of an instanced map is a player's or their party's.
func (in *Instance) Belongs(player *world.Entity) bool {
	return in.parties.Run(player.ID, in.world.Map.ID) == in.number
}

// HasRun reports whether a copy of an instanced map is waiting for a player.
func (in *Instance) HasRun(player *world.Entity, of content.MapID) bool {
	return in.parties.Run(player.ID, of) != 0
}

// regroup has a player who has just joined a party follow it to its instance of this map.
func (in *Instance) regroup(player *world.Entity, _ *game.Regroup) error {
	if !in.Instanced() && in.parties.Party(player.ID) != in.number {
		in.regrouping.Set(player, &struct{}{})
		if !in.followParty(player) {
			in.world.Tell(player, notice.RegroupingSoon)
		}
	}
	return nil
}

func (in *Instance) stepRegrouping() {
	for player := range in.regrouping.All() {
		if in.world.Due(player, motion.TicksPerSecond) {
			in.followParty(player)
		}
	}
}

// followParty reports false while the player is not free to go.
func (in *Instance) followParty(player *world.Entity) bool {
	if number := in.parties.Party(player.ID); number != in.number {
		if in.checkFree(player) != nil {
			return false
		}
		if err := in.moveTo(player, number); err != nil {
			in.world.Tell(player, notice.CannotRegroup(notice.Of(err)))
		} else {
			in.world.Tell(player, notice.Regrouped)
		}
	}
	in.regrouping.Delete(player)
	return true
}

func (alone) Party(game.ID) int { return 1 }

func (alone) Run(game.ID, content.MapID) int { return 1 }
