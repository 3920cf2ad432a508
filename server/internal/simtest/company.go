package simtest

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
)

// company is the parties and friendships of a memory.
type company struct {
	mu     sync.Mutex
	people map[store.AccountID]store.Account
	// parties holds every party that there has been, from id 1.
	parties []store.Party
	friends map[store.AccountID][]store.AccountID
}

func (c *company) add(id store.AccountID, account store.Account) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.people == nil {
		c.people, c.friends = map[store.AccountID]store.Account{}, map[store.AccountID][]store.AccountID{}
	}
	account.ID = id
	c.people[id] = account
}

func (c *company) partyOf(id store.AccountID) store.Party {
	for _, party := range c.parties {
		if slices.Contains(party.Members, c.people[id].Person()) {
			return party
		}
	}
	return store.Party{}
}

func (m *memory) PartyOf(_ context.Context, id store.AccountID) (store.Party, error) {
	c := &m.company
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.partyOf(id), nil
}

func (m *memory) SaveParty(_ context.Context, party store.Party) (store.Party, error) {
	c := &m.company
	c.mu.Lock()
	defer c.mu.Unlock()
	taken := slices.ContainsFunc(party.Members, func(member store.Person) bool {
		id := c.partyOf(member.ID).ID
		return id != 0 && id != party.ID
	})
	if taken || party.ID != 0 && c.parties[party.ID-1].Revision != party.Revision {
		return party, store.ErrStaleParty
	}
	if party.ID == 0 {
		c.parties = append(c.parties, store.Party{})
		party.ID = game.PartyID(len(c.parties))
	}
	party.Revision++
	c.parties[party.ID-1] = party
	return party, nil
}

func (m *memory) FriendsOf(_ context.Context, id store.AccountID) (friends []store.Person, _ error) {
	c := &m.company
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, friend := range c.friends[id] {
		friends = append(friends, c.people[friend].Person())
	}
	slices.SortFunc(friends, func(a, b store.Person) int { return strings.Compare(c.people[a.ID].Key, c.people[b.ID].Key) })
	return friends, nil
}

func (m *memory) Befriend(_ context.Context, a, b store.AccountID, limit int) error {
	c := &m.company
	c.mu.Lock()
	defer c.mu.Unlock()
	if slices.Contains(c.friends[a], b) {
		return store.ErrExists
	}
	for _, id := range []store.AccountID{a, b} {
		if len(c.friends[id]) >= limit {
			return &store.TooManyFriendsError{Account: id}
		}
	}
	c.friends[a], c.friends[b] = append(c.friends[a], b), append(c.friends[b], a)
	return nil
}

func (m *memory) Unfriend(_ context.Context, a, b store.AccountID) error {
	c := &m.company
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Contains(c.friends[a], b) {
		return store.ErrNotFound
	}
	c.friends[a] = slices.DeleteFunc(c.friends[a], func(id store.AccountID) bool { return id == b })
	c.friends[b] = slices.DeleteFunc(c.friends[b], func(id store.AccountID) bool { return id == a })
	return nil
}

// Party makes a party that the first of its members leads.
func (g *Game) Party(members ...*Player) {
	g.t.Helper()
	for _, member := range members[1:] {
		members[0].Type("/party invite %s", member.Name)
		member.Type("/party accept")
	}
}

// PartyID returns the party that the player's session is in.
func (p *Player) PartyID() game.PartyID { return p.link.session.Party().ID }
