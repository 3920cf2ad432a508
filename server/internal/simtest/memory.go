package simtest

import (
	"context"

	"github.com/wildbond/wildbond/server/internal/store"
)

// memory is as much of a store as one realm's players need. Scenarios start
// thousands of games, and a database for each would take most of their time.
type memory struct {
	store.Store
	// saves is by account.
	saves   []store.Save
	company company
}

func (m *memory) CreateAccount(_ context.Context, account store.NewAccount) (store.AccountID, error) {
	m.company.add(store.AccountID(len(m.saves)), account.Account)
	m.saves = append(m.saves, *account.Character)
	return store.AccountID(len(m.saves) - 1), nil
}

func (m *memory) Character(_ context.Context, id store.AccountID) (store.Save, error) {
	return m.saves[id], nil
}

func (m *memory) Claim(_ context.Context, id store.AccountID, owner string) (store.Claim, store.Save, error) {
	return store.Claim{Account: id, Owner: owner}, m.saves[id], nil
}

func (m *memory) WriteCommits(_ context.Context, commits []store.Commit) (outcomes []store.Outcome, _ error) {
	for _, commit := range commits {
		for _, w := range commit {
			m.saves[w.Account] = store.Save{Account: w.Account, Revision: w.Revision, Document: w.Document}
		}
		outcomes = append(outcomes, store.Stored)
	}
	return outcomes, nil
}
