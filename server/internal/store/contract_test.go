package store_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// site is where one database is. Each open stands for another process.
type site interface {
	connect(context.Context) (store.Store, error)
	open(*testing.T) store.Store
	// fail makes an INSERT, UPDATE or DELETE fail for the rows that meet a condition.
	fail(t *testing.T, change, table, when string) (mend func())
}

// stores make empty sites. The build tag cluster adds PostgreSQL.
var stores = map[string]func(*testing.T) site{"sqlite": func(t *testing.T) site { return sqliteFile(newPath(t)) }}

// eachStore runs one clause of the contract that every Store keeps.
func eachStore(t *testing.T, clause func(*testing.T, site)) {
	for name, empty := range stores {
		t.Run(name, func(t *testing.T) { clause(t, empty(t)) })
	}
}

var must = testutil.Must

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %v, want %v", got, want)
	}
}

// race starts n calls together, and counts those that succeed. The others must lose with the error given.
func race(t *testing.T, n int, losing error, do func(i int) error) (winners int) {
	t.Helper()
	var racers sync.WaitGroup
	start, results := make(chan struct{}), make([]error, n)
	for i := range n {
		racers.Go(func() {
			<-start
			results[i] = do(i)
		})
	}
	close(start)
	racers.Wait()
	for _, err := range results {
		if err == nil {
			winners++
		} else {
			wantError(t, err, losing)
		}
	}
	return winners
}

// twoProcesses returns stores whose connections are made already, so that those who race start level.
func twoProcesses(t *testing.T, at site) []store.Store {
	dbs := []store.Store{at.open(t), at.open(t)}
	race(t, 16, nil, func(i int) error {
		_, err := dbs[i%2].HasAdmin(t.Context())
		return err
	})
	return dbs
}

func player(name string) store.NewAccount {
	return store.NewAccount{
		Account:   store.Account{Name: name, Key: name, Role: protocol.RolePlayer},
		Character: &store.Save{Revision: 1, Document: []byte("first")},
	}
}

func addPlayer(t *testing.T, db store.Store, name string) store.AccountID {
	t.Helper()
	id, err := db.CreateAccount(t.Context(), player(name))
	must(t, err)
	return id
}

func wantDocument(t *testing.T, db store.Store, id store.AccountID, want string) {
	t.Helper()
	save, err := db.Character(t.Context(), id)
	must(t, err)
	testutil.Equal(t, string(save.Document), want)
}

func TestANewDatabaseCanBeOpenedByManyAtOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		race(t, 4, nil, func(int) error {
			db, err := at.connect(t.Context())
			if err != nil {
				return err
			}
			_, err = db.HasAdmin(t.Context())
			return errors.Join(err, db.Close())
		})
	})
}
