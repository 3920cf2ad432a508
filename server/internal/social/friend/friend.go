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

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Friends is the friendships of those who are online. It is safe for concurrent
// use. The methods that take a context wait for the database, and no others do.
type Friends struct {
	social.Config

	// changing is held from reading the store until the players have been told.
	changing sync.RWMutex
	// mu guards the rest, and gives every player their news in one order.
	mu sync.Mutex
	// lists holds the friends of each player who is online or has just left, by name.
	lists map[string][]store.Person
	// leftAt holds those whose friends have yet to be told that they have gone.
	leftAt map[string]time.Time
}

// New returns Friends with nobody online.
func New(config social.Config) *Friends {
	return &Friends{Config: config, lists: map[string][]store.Person{}, leftAt: map[string]time.Time{}}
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
	_, reconnected := f.leftAt[name]
	delete(f.leftAt, name)
	f.lists[name] = friends
	f.show(s)
	if reconnected {
		return nil
	}
	f.announce(name, notice.FriendCame(name))
	var online []string
	for _, friend := range f.Online.Among(friends) {
		online = append(online, friend.Account.Name)
	}
	if online != nil {
		s.Tell(notice.FriendsOnline(strings.Join(online, ", ")).Line())
	}
	return nil
}

// Left shows a player who is no longer in the presence as offline. The line
// that says so waits, in case they come straight back.
func (f *Friends) Left(s *session.Session) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, arrived := f.lists[s.Account.Name]; arrived {
		f.leftAt[s.Account.Name] = f.Now()
		f.update(&game.Friend{Name: s.Account.Name})
	}
}

// Moved shows a player's friends where they are now.
func (f *Friends) Moved(s *session.Session) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.update(&game.Friend{Name: s.Account.Name, Place: s.Member().Place})
}

// Tend tells of those who have stayed away. Call it about once a second.
func (f *Friends) Tend() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(f.leftAt)) {
		if f.Now().Sub(f.leftAt[name]).Seconds() >= f.Tuning().ReconnectSeconds {
			f.announce(name, notice.FriendWent(name))
			delete(f.leftAt, name)
			delete(f.lists, name)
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
		shown.List = append(shown.List, game.Friend{Name: friend.Name, Place: f.Online.Member(friend.Name).Place})
	}
	return shown
}

// show needs mu.
func (f *Friends) show(s *session.Session) {
	session.SendLatest(s, f.shown(s), func(*game.Friends) bool { return true })
}

// update needs mu.
func (f *Friends) update(now *game.Friend) {
	for _, to := range f.Online.Among(f.lists[now.Name]) {
		session.SendLatest(to, now, func(older *game.Friend) bool { return older.Name == now.Name })
	}
}

// announce needs mu. The line is from the player whom it is about, so that ignoring them hides it.
func (f *Friends) announce(name string, n *notice.Notice) {
	line := n.Line()
	line.From = name
	for _, to := range f.Online.Among(f.lists[name]) {
		to.Tell(line)
	}
}
