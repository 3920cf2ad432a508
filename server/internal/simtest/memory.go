package simtest

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// memory is as much of a store as one realm's players need. Scenarios start
// thousands of games, and a database for each would take most of their time.
type memory struct {
	clock atomic.Pointer[content.ClockSetting]
	store.Store
	// saves is by account.
	saves   []store.Save
	company company
	letters []store.Letter
	// reports and bests are guarded by the company's lock.
	reports []store.Report
	bests   map[store.AccountID][]game.TrialBest
}

func (m *memory) CreateAccount(_ context.Context, account store.NewAccount) (store.AccountID, error) {
	m.company.add(store.AccountID(len(m.saves)), account.Account)
	m.saves = append(m.saves, *account.Character)
	return store.AccountID(len(m.saves) - 1), nil
}

func (m *memory) Account(_ context.Context, key string) (store.Account, error) {
	for _, account := range m.company.people {
		if account.Key == key {
			return account, nil
		}
	}
	return store.Account{}, store.ErrNotFound
}

// Nobody is renamed in memory.
func (*memory) FormerNamesAmong(context.Context, []string) ([]store.FormerName, error) {
	return nil, nil
}

func (*memory) FormerNamesOf(context.Context, store.AccountID) ([]store.FormerName, error) {
	return nil, nil
}

func (m *memory) Character(_ context.Context, id store.AccountID) (store.Save, error) {
	return m.saves[id], nil
}

func (m *memory) Holder(_ context.Context, id store.AccountID) (store.Claim, error) {
	return store.Claim{Account: id}, nil
}

func (m *memory) Succeed(_ context.Context, from store.Claim, owner string) (store.Claim, store.Save, error) {
	return store.Claim{Account: from.Account, Owner: owner}, m.saves[from.Account], nil
}

func (m *memory) WriteCommits(_ context.Context, commits []store.Commit) (outcomes []store.Outcome, _ error) {
	for _, commit := range commits {
		for _, w := range commit {
			m.saves[w.Account] = store.Save{Account: w.Account, Revision: w.Revision, Document: w.Document}
			m.keepBests(w)
			m.letters = slices.DeleteFunc(append(m.letters, w.Sent...), func(l store.Letter) bool { return slices.Contains(w.Received, l.ID) })
		}
		outcomes = append(outcomes, store.Stored)
	}
	return outcomes, nil
}

func (m *memory) LettersTo(_ context.Context, id store.AccountID) ([]store.Letter, error) {
	return slices.DeleteFunc(slices.Clone(m.letters), func(l store.Letter) bool { return l.To != id }), nil
}

func (m *memory) Recipients(context.Context) (ids []store.AccountID, _ error) {
	for _, letter := range m.letters {
		ids = append(ids, letter.To)
	}
	return ids, nil
}

func (m *memory) Mailbox(ctx context.Context, id store.AccountID) (store.Mailbox, error) {
	waiting, err := m.LettersTo(ctx, id)
	return store.Mailbox{Character: m.saves[id].Document, Waiting: len(waiting)}, err
}

func (m *memory) Clock(_ context.Context, first content.ClockSetting) (content.ClockSetting, error) {
	m.clock.CompareAndSwap(nil, &first)
	return *m.clock.Load(), nil
}

func (m *memory) SetClock(_ context.Context, setting content.ClockSetting) error {
	m.clock.Store(&setting)
	return nil
}

// AddDeed keeps nothing: a scenario that reads the audit log brings a real store.
func (*memory) AddDeed(context.Context, store.Deed) error { return nil }
