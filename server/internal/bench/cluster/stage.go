package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/localcluster"
	"github.com/wildbond/wildbond/server/internal/store"
)

// stage is a running cluster with a world of its own.
type stage struct {
	*localcluster.Cluster
	db *store.Postgres
}

// onStage has prepare make a world for the first node, starts that, and calls play.
func (b *bench) onStage(ctx context.Context, prepare func(context.Context, datadir.Home) error, env []string, play func(stage) error) (err error) {
	database, err := b.Postgres.NewDatabase(ctx)
	if err != nil {
		return err
	}
	var s stage
	if s.db, err = store.OpenPostgres(ctx, database); err != nil {
		return err
	}
	defer s.db.Close()
	s.Cluster, err = localcluster.New(localcluster.Config{
		Program: "bin/wildbond-server", Database: database, NATS: b.NATS.URL, Output: complaints{},
		Flags: []string{"--backup-every", "0", fmt.Sprint("--pprof=", b.profile != "")},
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	first, err := s.Add("a")
	if err != nil {
		return err
	}
	if err := prepare(ctx, datadir.Home{Data: datadir.Dir(first.Data), Database: database}); err != nil {
		return err
	}
	first.Env = env
	if err := first.Start(ctx); err != nil {
		return err
	}
	return play(s)
}

// complaints passes on the nodes' errors and warnings.
type complaints struct{}

func (complaints) Write(line []byte) (int, error) {
	if text := string(line); strings.Contains(text, "level=ERROR") || strings.Contains(text, "level=WARN") {
		return os.Stderr.Write(line)
	}
	return len(line), nil
}
