package moderation

import (
	"context"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
)

// Arrive notes the log-in of a player who is entering the world, and brings
// their ignore list up to date with the renames that they have missed.
func (m *Moderator) Arrive(ctx context.Context, s *session.Session) error {
	m.logins.add(s.Account.ID)
	c, _ := s.Character()
	var keys []string
	for _, name := range c.Ignored() {
		keys = append(keys, account.Key(name))
	}
	if keys == nil {
		return nil
	}
	missed, err := m.Store.FormerNamesAmong(ctx, keys)
	if len(missed) > 0 {
		s.Queue(renamed(missed))
	}
	return err
}

// followRenames passes on the renames that any process has stored since it last looked.
func (m *Moderator) followRenames(ctx context.Context) error {
	news, err := m.Store.FormerNamesAfter(ctx, m.lastRename)
	if len(news) == 0 {
		return err
	}
	order := renamed(news)
	for _, s := range m.Sessions.All() {
		s.Queue(order)
	}
	for _, former := range news {
		m.Renamed(former.Now.ID)
		m.lastRename = former.ID
	}
	return nil
}

func renamed(names []store.FormerName) *game.Renamed {
	order := &game.Renamed{}
	for _, former := range names {
		order.Names = append(order.Names, game.NameChange{Old: former.Name, New: former.Now.Name})
	}
	return order
}
