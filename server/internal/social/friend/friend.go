// Package friend keeps friendships, which are made by consent, and tells players
// where their friends are.
package friend

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Friends is the friendships of this node's players. It is safe for concurrent
// use. The methods that take a context wait for the database, and no others do.
type Friends struct {
	social.Config
	changes *bus.Topic[friendship]
	// doubts names both sides of a change that has failed, and may have been stored all the same.
	doubts *bus.Topic[[]store.Person]
	stale  social.Stale

	// changing is held from reading the store until the players have been told.
	changing sync.RWMutex
	// mu guards the rest, and gives every player their news in one order.
	mu sync.Mutex
	// lists holds the friends of each of this node's players, by name.
	lists map[string][]store.Person
	// listedBy holds, for any player's name, the names of those in whose lists they are.
	listedBy map[string][]string
	// leftAt holds those whose friends have yet to be told that they have gone.
	leftAt map[string]time.Time
}

// New returns Friends with nobody online.
func New(config social.Config) *Friends {
	f := &Friends{Config: config, lists: map[string][]store.Person{}, listedBy: map[string][]string{}, leftAt: map[string]time.Time{}}
	f.changes = bus.NewTopic(config.Bus, "friends", f.changed)
	f.doubts = bus.NewTopic(config.Bus, "friends.doubts", func(_ bus.Node, sides []store.Person) { f.stale.Add(f.Online.Among(sides)...) })
	config.Online.Watch(f.seen)
	config.Bus.Watch(func(_ bus.Node, heard bool) {
		if heard {
			f.stale.Add(f.Online.Here()...)
		}
	})
	return f
}

// Arrive shows a player who is in the presence their friends, and tells those of them.
func (f *Friends) Arrive(ctx context.Context, s *session.Session) error {
	f.changing.RLock()
	defer f.changing.RUnlock()
	friends, err := f.Store.FriendsOf(ctx, s.Account.ID)
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	name := s.Account.Name
	f.setList(name, friends)
	f.show(s)
	if f.Online.Elsewhere(name) || !f.came(name) {
		return nil
	}
	var online []string
	for _, friend := range friends {
		if f.Online.Has(friend.Name) {
			online = append(online, friend.Name)
		}
	}
	if online != nil {
		s.Tell(notice.FriendsOnline(strings.Join(online, ", ")).Line())
	}
	return nil
}

// Left shows a player who is no longer in the presence as offline.
func (f *Friends) Left(s *session.Session) {
	f.mu.Lock()
	defer f.mu.Unlock()
	name := s.Account.Name
	if _, arrived := f.lists[name]; !arrived {
		return
	}
	f.setList(name, nil)
	delete(f.lists, name)
	if now, online := f.Online.Find(name); online {
		f.update(name, now.Member.Place) // they have logged in on another node
	} else {
		f.went(name)
	}
}

// Moved shows a player's friends where they are now.
func (f *Friends) Moved(s *session.Session) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.update(s.Account.Name, s.Member().Place)
}

// seen is Arrive, Left and Moved for a player of another node.
func (f *Friends) seen(was, is *social.Player) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if is == nil {
		f.went(was.Name)
		return
	}
	if was == nil {
		f.came(is.Name)
	}
	f.update(is.Name, is.Member.Place)
}

// came needs mu. It reports false, and tells nobody, for a player who has only reconnected.
func (f *Friends) came(name string) (isNews bool) {
	_, reconnected := f.leftAt[name]
	delete(f.leftAt, name)
	if !reconnected {
		f.announce(name, notice.FriendCame(name))
	}
	return !reconnected
}

// went needs mu. The line that says so waits, in case they come straight back.
func (f *Friends) went(name string) {
	f.leftAt[name] = f.Now()
	f.update(name, game.Place{})
}

// Tend tells of those who have stayed away, and makes up for changes that this node
// has missed. Call it about once a second.
func (f *Friends) Tend(ctx context.Context) error {
	f.mu.Lock()
	for _, name := range slices.Sorted(maps.Keys(f.leftAt)) {
		if f.Now().Sub(f.leftAt[name]).Seconds() >= f.Tuning().ReconnectSeconds {
			if !f.Online.Has(name) {
				f.announce(name, notice.FriendWent(name))
			}
			delete(f.leftAt, name)
		}
	}
	f.mu.Unlock()
	return f.stale.Refresh(func(s *session.Session) error { return f.reread(ctx, s) })
}

// Forget has the next Tend read again the lists that deleted players were on.
func (f *Friends) Forget(gone departed.Names) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for name := range f.listedBy {
		if gone.Has(name) {
			f.stale.Add(f.audience(name)...)
		}
	}
}

func (f *Friends) reread(ctx context.Context, s *session.Session) error {
	f.changing.Lock()
	defer f.changing.Unlock()
	friends, err := f.Store.FriendsOf(ctx, s.Account.ID)
	f.mu.Lock()
	defer f.mu.Unlock()
	if known, here := f.lists[s.Account.Name]; err == nil && here && !slices.Equal(known, friends) {
		f.setList(s.Account.Name, friends)
		f.show(s)
	}
	return err
}

// setList needs mu.
func (f *Friends) setList(owner string, friends []store.Person) {
	for _, friend := range f.lists[owner] {
		f.listedBy[friend.Name] = slices.DeleteFunc(f.listedBy[friend.Name], func(name string) bool { return name == owner })
		if len(f.listedBy[friend.Name]) == 0 {
			delete(f.listedBy, friend.Name)
		}
	}
	f.lists[owner] = friends
	for _, friend := range friends {
		f.listedBy[friend.Name] = append(f.listedBy[friend.Name], owner)
	}
}

// Renamed has Tend show an account's friends its new name.
func (f *Friends) Renamed(id store.AccountID) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for owner, friends := range f.lists {
		if !slices.ContainsFunc(friends, func(friend store.Person) bool { return friend.ID == id }) {
			continue
		}
		if s := f.Online.Named(owner); s != nil {
			f.stale.Add(s)
		}
	}
}

// Retune shows everybody their friends again, with the limit that new content sets.
func (f *Friends) Retune() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for name := range f.lists {
		if s := f.Online.Named(name); s != nil {
			f.show(s)
		}
	}
}

// List is /friends.
func (f *Friends) List(s *session.Session, args string) error {
	if args != "" {
		return command.ErrUsage
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	friends := f.shown(s).List
	if len(friends) == 0 {
		s.Tell(notice.NoFriends.Line())
		return nil
	}
	var online []game.Line
	var offline []string
	for _, friend := range friends {
		if friend.Place.Online() {
			online = append(online, notice.FriendAt(friend.Name, notice.Whereabouts(friend.Place)).Line())
		} else {
			offline = append(offline, friend.Name)
		}
	}
	s.Tell(notice.FriendCount(len(online), len(friends)).Line())
	s.Tell(online...)
	if offline != nil {
		s.Tell(notice.FriendsOffline(strings.Join(offline, ", ")).Line())
	}
	return nil
}

// shown needs mu. It returns a player's friends as their client has them.
func (f *Friends) shown(s *session.Session) *game.Friends {
	shown := &game.Friends{Limit: f.Tuning().MaxFriends}
	for _, friend := range f.lists[s.Account.Name] {
		now, _ := f.Online.Find(friend.Name)
		shown.List = append(shown.List, game.Friend{Name: friend.Name, Place: now.Member.Place})
	}
	return shown
}

// show needs mu.
func (f *Friends) show(s *session.Session) {
	session.SendLatest(s, f.shown(s), func(*game.Friends) bool { return true })
}

// update needs mu.
func (f *Friends) update(name string, place game.Place) {
	now := &game.Friend{Name: name, Place: place}
	for _, to := range f.audience(name) {
		session.SendLatest(to, now, func(older *game.Friend) bool { return older.Name == now.Name })
	}
}

// announce needs mu. The line is from the player whom it is about, so that ignoring them hides it.
func (f *Friends) announce(name string, n *notice.Notice) {
	line := n.Line()
	line.From = name
	for _, to := range f.audience(name) {
		to.Tell(line)
	}
}

// audience needs mu. It returns a player's friends on this node.
func (f *Friends) audience(name string) (sessions []*session.Session) {
	for _, friend := range f.listedBy[name] {
		if s := f.Online.Named(friend); s != nil {
			sessions = append(sessions, s)
		}
	}
	return sessions
}
