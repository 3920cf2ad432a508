package app_test

import (
	"cmp"
	"context"
	"testing"

	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
)

// unanswering stores parties and friendships, and loses the answer.
type unanswering struct{ store.Store }

func (u unanswering) SaveParty(ctx context.Context, party store.Party) (store.Party, error) {
	_, err := u.Store.SaveParty(ctx, party)
	return store.Party{}, cmp.Or(err, store.ErrUnavailable)
}

func (u unanswering) Befriend(ctx context.Context, a, b store.AccountID, limit int) error {
	return cmp.Or(u.Store.Befriend(ctx, a, b, limit), store.ErrUnavailable)
}

func (u unanswering) Unfriend(ctx context.Context, a, b store.AccountID) error {
	return cmp.Or(u.Store.Unfriend(ctx, a, b), store.ErrUnavailable)
}

func TestAChangeOfCompanyWhoseAnswerIsLostIsShownAsItWasStored(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.WrapStore = func(db store.Store) store.Store { return unanswering{db} } })
	ada, bea := s.join(registration("Ada")), s.join(registration("Bea"))
	ada.say("/party invite Bea")
	ada.say("/friend Bea")
	members := func(c *client) int { return len(await[*game.Party](c).Members) }
	friends := func(c *client) int { return len(await[*game.Friends](c).List) }
	for _, step := range []struct {
		line  string
		shown func(*client) int
		want  int
	}{{"/party accept", members, 2}, {"/party leave", members, 0}, {"/friend Ada", friends, 1}, {"/friend Ada", friends, 0}} {
		bea.send(&game.Say{Text: step.line})
		for _, c := range []*client{ada, bea} {
			for step.shown(c) != step.want {
				continue
			}
		}
	}
}
