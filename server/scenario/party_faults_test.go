package scenario_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// contestedStore is a database that can fail, and to which another process writes.
type contestedStore struct {
	store.Store
	broken bool
	// meanwhile runs once, between the reading of a party and its saving.
	meanwhile func(store.Party)
}

var errBrokenDisk = errors.New("the disk is full")

func (s *contestedStore) SaveParty(ctx context.Context, party store.Party) (store.Party, error) {
	if s.broken {
		return party, errBrokenDisk
	}
	if meanwhile := s.meanwhile; meanwhile != nil {
		s.meanwhile = nil
		meanwhile(party)
	}
	return s.Store.SaveParty(ctx, party)
}

func (s *contestedStore) Befriend(ctx context.Context, a, b store.AccountID, limit int) error {
	if s.broken {
		return errBrokenDisk
	}
	return s.Store.Befriend(ctx, a, b, limit)
}

func onContestedStore(t *testing.T) (*simtest.Game, *contestedStore) {
	opened, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
	testutil.Must(t, err)
	t.Cleanup(func() { _ = opened.Close() })
	db := &contestedStore{Store: opened}
	catalog := simtest.Catalog(t, files{"world.yaml": "social: {partySize: 3}"})
	return simtest.Start(t, simtest.Options{Catalog: catalog, Seeds: simtest.Seeds(1), Store: db}), db
}

func TestNobodyHearsOfAPartyOrAFriendshipThatWasNotStored(t *testing.T) {
	g, db := onContestedStore(t)
	ash, bea := g.Join("Ash"), g.Join("Bea")
	ash.Type("/party invite Bea")
	ash.Type("/friend Bea")
	ash.Forget()
	db.broken = true
	g.ExpectFault(errBrokenDisk.Error())
	wantTurnedDown(t, bea, say("/party accept"), notice.DatabaseFailed)
	wantTurnedDown(t, bea, say("/friend Ash"), notice.DatabaseFailed)
	want(t, "what changed", fmt.Sprint(ash.Lines, ash.PartyID(), bea.PartyID(), bea.Friends.List), "[] 0 0 []")

	db.broken = false
	bea.Type("/party accept")
	bea.Type("/friend Ash")
	wantPartyShown(t, "Ash* Bea", ash, bea)
	wantFriendsShown(t, ash, "[{Bea {field Field 1}}]")
}

func TestAnotherProcessThatTakesTheLastPlaceFirstKeepsIt(t *testing.T) {
	g, db := onContestedStore(t)
	ash, bea, cal := g.Join("Ash"), g.Join("Bea"), g.Join("Cal")
	g.Join("Dee")
	dee, err := db.Account(t.Context(), "dee")
	testutil.Must(t, err)
	g.Party(ash, bea)
	ash.Type("/party invite Cal")
	db.meanwhile = func(party store.Party) {
		party.Members = []store.Person{party.Members[0], party.Members[1], dee.Person()}
		_, err := db.Store.SaveParty(t.Context(), party)
		testutil.Equal(t, err, nil)
	}
	wantTurnedDown(t, cal, say("/party accept"), notice.PartyFull(3))
	g.Restart()
	g.Step()
	wantPartyShown(t, "Ash* Bea Dee", ash)
}

func TestRandomOrdersLeaveEverybodyAgreedOnPartiesAndFriends(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal Dee Eve Fay", files{"world.yaml": "social: {partySize: 3, maxFriends: 2, leaderAwaySeconds: 20}"})
	dice, largest := rand.New(rand.NewPCG(15, 1)), 0
	orders := []string{"/party invite %s", "/party invite %s", "/party invite %s", "/party accept%.0s", "/party accept%.0s", "/party accept%.0s",
		"/party decline%.0s", "/party leave%.0s", "/party kick %s", "/party lead %s", "/friend %s", "/friend %s"}
	for range 600 {
		switch p, roll := pick(dice, all), dice.IntN(100); {
		case roll == 0:
			g.Crash()
		case !p.Online():
			p.LogIn()
		case roll < 6:
			p.LogOut()
		default:
			p.Queue(say(fmt.Sprintf(pick(dice, orders), pick(dice, all).Name)))
		}
		g.Skip(2 * time.Second)
		g.Step()
		g.Step()
		online := slices.DeleteFunc(slices.Clone(all), func(p *simtest.Player) bool { return !p.Online() })
		for _, p := range online {
			n := len(p.Party.Members)
			if largest = max(largest, n); n == 1 || n > 3 || n > 0 && (!p.Party.Has(p.Name) || !p.Party.Has(p.Party.Leader)) || len(p.Friends.List) > 2 {
				t.Fatalf("%s has the party %q and the friends %v", p.Name, partyAsShown(p), p.Friends.List)
			}
			for _, other := range online {
				lists := func(a, b *simtest.Player) bool {
					return slices.ContainsFunc(a.Friends.List, func(f game.Friend) bool { return f.Name == b.Name && f.Place.Online() })
				}
				together := p.PartyID() != 0 && p.PartyID() == other.PartyID()
				if together != p.Party.Has(other.Name) || together && partyAsShown(p) != partyAsShown(other) || lists(p, other) != lists(other, p) {
					t.Fatalf("%s has %q and %v, but %s has %q and %v", p.Name, partyAsShown(p), p.Friends.List, other.Name, partyAsShown(other), other.Friends.List)
				}
			}
		}
	}
	want(t, "the largest party", largest, 3)
}
