package replica

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Party is the player's party. It has no Members when they are in none.
type Party struct {
	Leader string
	// Members are in order of joining, the player included.
	Members []Member
	// Size is the most members that it can have.
	Size int
}

// Member is one of the player's party. While they or their pet are in view,
// health and Pos are those of the entity, and so are exact.
type Member struct {
	game.Member
	// ID and PetID are 0 when out of view.
	ID, PetID protocol.ID
	// Here is set for one who is in the player's instance, and Pos is then where, in blocks.
	Here bool
	Pos  gmath.Vec
}

// Has reports whether a player is in the party.
func (p Party) Has(name string) bool {
	return slices.ContainsFunc(p.Members, func(m Member) bool { return m.Name == name })
}

// Open reports whether the named player can invite others: they are in no party, or lead one that has room.
func (p Party) Open(name string) bool {
	return len(p.Members) == 0 || p.Leader == name && len(p.Members) < p.Size
}

// Others returns the members but for the named one.
func (p Party) Others(name string) []Member {
	return slices.DeleteFunc(slices.Clone(p.Members), func(m Member) bool { return m.Name == name })
}

// Look returns what a member's portrait is drawn from.
func (m Member) Look() protocol.Appear {
	return protocol.Appear{Kind: protocol.KindPlayer, Name: m.Name, Class: m.Class, Appearance: m.Appearance}
}

// company is the player's party and friends, which outlast a map. Its lists are
// replaced and never changed, because snapshots share them.
type company struct {
	party   game.Party
	friends game.Friends
}

func (c *company) apply(m protocol.Message) {
	switch m := m.(type) {
	case *game.Party:
		c.party = *m
	case *game.Member:
		c.party.Members = replaced(c.party.Members, *m, func(old game.Member) bool { return old.Name == m.Name })
	case *game.Friends:
		c.friends = *m
	case *game.Friend:
		c.friends.List = replaced(c.friends.List, *m, func(old game.Friend) bool { return old.Name == m.Name })
	}
}

// replaced returns a copy of list with value in place of the one that matches.
func replaced[T any](list []T, value T, matches func(T) bool) []T {
	list = slices.Clone(list)
	if i := slices.IndexFunc(list, matches); i >= 0 {
		list[i] = value
	}
	return list
}

// allied reports whether an entity is a member of the party, or the pet of one.
func (c *company) allied(look *protocol.Appear) bool {
	return slices.ContainsFunc(c.party.Members, func(m game.Member) bool {
		return look.Kind == protocol.KindPlayer && look.Name == m.Name || look.Kind == protocol.KindPet && look.OwnerName == m.Name
	})
}

// shownParty returns the party, brought up to date with what a snapshot has in view.
func (c *company) shownParty(s *Snapshot) Party {
	party := Party{Leader: c.party.Leader, Size: c.party.Size}
	var own game.Place
	for _, m := range c.party.Members {
		if m.Name == s.You.Name {
			own = m.Place
		}
	}
	for _, reported := range c.party.Members {
		m := Member{Member: reported, Pos: gmath.Vec{X: float64(reported.X) + 0.5, Y: float64(reported.Y) + 0.5}}
		if m.Here = m.Place.Online() && m.Place.Map == own.Map && m.Place.Instance == own.Instance; m.Here {
			m.see(s.Entities)
		}
		party.Members = append(party.Members, m)
	}
	return party
}

func (m *Member) see(entities []Entity) {
	for i := range entities {
		switch e := &entities[i]; {
		case e.Kind == protocol.KindPlayer && e.Name == m.Name:
			m.ID, m.Pos, m.HP, m.MaxHP = e.ID, e.Pos, int32(e.HP), int32(e.MaxHP)
		case e.Kind == protocol.KindPet && e.OwnerName == m.Name:
			m.PetID, m.Pet = e.ID, game.MemberPet{Name: e.Name, Entity: e.Entity, HP: int32(e.HP), MaxHP: int32(e.MaxHP), Shimmering: e.Shimmering}
		}
	}
}
