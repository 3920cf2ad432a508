package deed

import (
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

const you protocol.ID = 1

// mob stands some blocks east of the player.
func mob(attitude protocol.Attitude, blocks float64) (e replica.Entity) {
	e.Kind, e.Attitude, e.Pos.X = protocol.KindMob, attitude, blocks
	return e
}

func loot(blocks float64) (e replica.Entity) {
	e.Kind, e.Pos.X = protocol.KindLoot, blocks
	return e
}

func angry(e replica.Entity) replica.Entity {
	e.Foe = you
	return e
}

// among numbers the entities from 2.
func among(entities ...replica.Entity) *replica.Snapshot {
	s := &replica.Snapshot{}
	s.You.ID, s.You.Kind, s.You.HP, s.You.MaxHP = you, protocol.KindPlayer, 10, 10
	s.Entities = append([]replica.Entity{s.You}, entities...)
	for i := range s.Entities {
		s.Entities[i].ID = you + protocol.ID(i)
	}
	return s
}

func TestWhatFitsAnEntity(t *testing.T) {
	keeper, scenery := mob(protocol.Neutral, 1), mob(protocol.Neutral, 1)
	keeper.Services, scenery.Scenery = 1, true
	for name, c := range map[string]struct {
		entity replica.Entity
		want   Kind
	}{
		"loot":              {loot(1), Loot},
		"scenery":           {scenery, Use},
		"a friend":          {mob(protocol.Friendly, 1), Talk},
		"a keeper":          {keeper, Talk},
		"a provoked keeper": {angry(keeper), Attack},
		"a wild creature":   {mob(protocol.Neutral, 1), Attack},
	} {
		s := among(c.entity)
		testutil.Equal(t, On(s.Entities[1], s).Kind, c.want, name)
	}
	s := among(mob(protocol.Hostile, 1))
	s.Status.Attacking = 2
	testutil.Equal(t, On(s.Entities[1], s).Kind, Stop, "the foe under attack")
	testutil.Equal(t, On(s.You, s).Kind, None, "a player")
}

func TestWhomTheButtonChooses(t *testing.T) {
	friend, creature := mob(protocol.Friendly, 3), mob(protocol.Neutral, 2)
	for name, c := range map[string]struct {
		around       *replica.Snapshot
		target, want protocol.ID
	}{
		"the target before an attacker": {among(angry(creature), mob(protocol.Neutral, 20)), 3, 3},
		"not a friend left behind":      {among(mob(protocol.Friendly, 8), creature), 2, 3},
		"an attacker before loot":       {among(loot(1), angry(creature)), 0, 3},
		"loot before a friend":          {among(friend, loot(4)), 0, 3},
		"a friend before a creature":    {among(creature, friend), 0, 3},
		"the nearest creature":          {among(mob(protocol.Hostile, 5), creature, mob(protocol.Neutral, 6)), 0, 3},
		"nobody out of reach":           {among(loot(5), mob(protocol.Friendly, 5), mob(protocol.Hostile, 8)), 0, 0},
	} {
		c.around.Target.ID = c.target
		testutil.Equal(t, Fitting(c.around).To.ID, c.want, name)
	}
}

func TestTheFallenDoNothing(t *testing.T) {
	s := among(loot(1))
	s.You.HP = 0
	testutil.Equal(t, Fitting(s).Kind, None)
}
