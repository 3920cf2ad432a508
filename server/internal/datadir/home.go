package datadir

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/wildbond/wildbond/server/internal/store"
)

// Home is where a world is kept.
type Home struct {
	Data Dir
	// Database is a postgres:// URL, which may hold a password, or empty for SQLite in Data.
	Database string
}

// CreateStore opens the database, making its tables if they are missing.
func (h Home) CreateStore(ctx context.Context) (store.Store, error) {
	if h.Database == "" {
		return h.Data.CreateStore(ctx)
	}
	return asStore(store.OpenPostgres(ctx, h.Database))
}

// OpenStore opens the database only if it holds a world.
func (h Home) OpenStore(ctx context.Context) (store.Store, error) {
	if h.Database == "" {
		return h.Data.OpenStore(ctx)
	}
	return asStore(store.OpenExistingPostgres(ctx, h.Database))
}

func asStore(db *store.Postgres, err error) (store.Store, error) {
	if err != nil {
		return nil, err
	}
	return db, nil
}

// OpenCluster is OpenStore for what only PostgreSQL can do.
func (h Home) OpenCluster(ctx context.Context) (*store.Postgres, error) {
	if h.Database == "" {
		return nil, errors.New("this needs the cluster's database: give its URL with --database, or in WILDBOND_DATABASE")
	}
	return store.OpenExistingPostgres(ctx, h.Database)
}

// CreateIdleStore is CreateStore, but refuses a world on which a server runs. The
// lock keeps one off the data folder. One that starts elsewhere meets only the store's claims.
func (h Home) CreateIdleStore(ctx context.Context) (db store.Store, lock io.Closer, err error) {
	if lock, err = h.Data.Lock(); err != nil {
		return nil, nil, err
	}
	if db, err = h.CreateStore(ctx); err != nil {
		return nil, nil, errors.Join(err, lock.Close())
	}
	if cluster, ok := db.(*store.Postgres); ok {
		if err := cluster.RequireIdle(ctx); err != nil {
			return nil, nil, errors.Join(fmt.Errorf("%s: %w", cluster, err), db.Close(), lock.Close())
		}
	}
	return db, lock, nil
}
