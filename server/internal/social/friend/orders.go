package friend

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/words"
)

// Command is /friend: it ends a friendship that there is, and otherwise asks or accepts.
func (f *Friends) Command(ctx context.Context, s *session.Session, args string) error {
	name := words.Join(args)
	if name == "" {
		return command.ErrUsage
	}
	if _, is := social.Find(f.of(s), name); is {
		return f.End(ctx, s, name)
	}
	return f.Invite(ctx, s, name)
}

// of returns a player's friends. The list never changes.
func (f *Friends) of(s *session.Session) []store.Person {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.lists[s.Account.Name]
}

// Invite asks a player to be friends, or accepts if they have asked first. It never ends a friendship.
func (f *Friends) Invite(ctx context.Context, from *session.Session, name string) error {
	f.changing.Lock()
	defer f.changing.Unlock()
	own := f.of(from)
	if friend, is := social.Find(own, name); is {
		return notice.FriendsAlready(friend.Name)
	}
	to, err := f.Invitations.Addressee(ctx, from, name)
	if err != nil {
		return err
	}
	if _, asked := f.Invitations.Asker(game.ActivityFriend, to.Name, from); asked {
		return f.befriend(ctx, from, to)
	}
	theirs, err := f.Store.FriendsOf(ctx, to.ID)
	switch limit := f.Tuning().MaxFriends; {
	case err != nil:
		return err
	case len(own) >= limit:
		return notice.FriendListFull(limit)
	case len(theirs) >= limit:
		return notice.TheirFriendsFull(to.Name)
	}
	return f.Invitations.Ask(ctx, game.ActivityFriend, from, to)
}

// Reply answers the named player's request. One that cannot be taken up just now stays open.
func (f *Friends) Reply(ctx context.Context, s *session.Session, from string, accept bool) error {
	f.changing.Lock()
	defer f.changing.Unlock()
	asker, err := f.Invitations.Answer(game.ActivityFriend, from, s, accept)
	if err != nil || !accept {
		return err
	}
	return f.befriend(ctx, s, asker)
}

// befriend needs changing.
func (f *Friends) befriend(ctx context.Context, s *session.Session, asker store.Person) error {
	limit := f.Tuning().MaxFriends
	err := f.Store.Befriend(ctx, s.Account.ID, asker.ID, limit)
	switch full, isFull := errors.AsType[*store.TooManyFriendsError](err); {
	case isFull && full.Account == s.Account.ID:
		return notice.FriendListFull(limit)
	case isFull:
		return notice.TheirFriendsFull(asker.Name)
	case err != nil && !errors.Is(err, store.ErrExists):
		f.doubts.All([]store.Person{s.Account.Person(), asker})
		return err
	}
	f.Invitations.Settle(game.ActivityFriend, asker.Name, s.Account.Name)
	f.Invitations.Settle(game.ActivityFriend, s.Account.Name, asker.Name)
	f.changes.All(friendship{s.Account.Person(), asker, true})
	return nil
}

// End ends a friendship, for both sides.
func (f *Friends) End(ctx context.Context, s *session.Session, name string) error {
	if err := command.CheckLine(name); err != nil {
		return err
	}
	f.changing.Lock()
	defer f.changing.Unlock()
	friend, is := social.Find(f.of(s), name)
	if !is {
		return notice.NotYourFriend(name)
	}
	if err := f.Store.Unfriend(ctx, s.Account.ID, friend.ID); err != nil && !errors.Is(err, store.ErrNotFound) {
		f.doubts.All([]store.Person{s.Account.Person(), friend})
		return err
	}
	f.changes.All(friendship{s.Account.Person(), friend, false})
	return nil
}

// friendship is one that has been stored, or deleted.
type friendship struct {
	A, B  store.Person
	Holds bool
}

// changed tells whichever side is on this node.
func (f *Friends) changed(from bus.Node, c friendship) {
	if from != f.Bus.Self() {
		// It may cross a log-in here, or another node's change.
		f.stale.Add(f.Online.Among([]store.Person{c.A, c.B})...)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.relist(c.A, c.B, c.Holds)
	f.relist(c.B, c.A, c.Holds)
}

// relist needs mu.
func (f *Friends) relist(owner, other store.Person, friends bool) {
	list, known := f.lists[owner.Name]
	if !known {
		return
	}
	list = slices.DeleteFunc(slices.Clone(list), func(friend store.Person) bool { return friend.ID == other.ID })
	news := notice.NoLongerFriends(other.Name)
	if friends {
		list, news = append(list, other), notice.NowFriends(other.Name)
		slices.SortFunc(list, func(a, b store.Person) int { return strings.Compare(account.Key(a.Name), account.Key(b.Name)) })
	}
	f.setList(owner.Name, list)
	if s := f.Online.Named(owner.Name); s != nil {
		f.show(s)
		s.Tell(news.Line())
	}
}
