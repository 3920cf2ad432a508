package app_test

import (
	"context"
	"database/sql"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// patience bounds every wait. Only a failing test uses it up.
const patience = 30 * time.Second

// overrides make a tame quick and certain.
var overrides = map[string]string{
	"world.yaml":              "name: Ash & <Co>\nwelcome: Mind the goats.\ntaming: {maxChance: 1, channelSeconds: 0.1}\n",
	"entities/lamb/lamb.yaml": "name: Lamb\ntameable: true\ntameBaseChance: 1\nart: {from: goat}\n",
}

type server struct {
	*app.Server
	t      *testing.T
	config app.Config
	log    testutil.Log
	disk   disk
}

func start(t *testing.T, options ...func(*app.Config)) *server {
	t.Helper()
	s := &server{t: t}
	s.config = app.Config{
		Data: t.TempDir(), Log: slog.New(slog.NewTextHandler(&s.log, nil)),
		WrapStore: func(db store.Store) store.Store { return onDisk{db, &s.disk} },
	}
	s.config.Limits.AttemptTime = patience // a machine that runs many tests can stall for longer than the default
	for name, text := range overrides {
		testutil.WriteFile(t, filepath.Join(s.config.Data, "resources", name), text)
	}
	for _, option := range options {
		option(&s.config)
	}
	s.run()
	t.Cleanup(func() {
		s.disk.set(nil)
		must(t, s.Stop())
	})
	return s
}

func (s *server) run() {
	s.t.Helper()
	running, err := app.Start(context.Background(), s.config)
	must(s.t, err)
	s.Server = running
}

// database opens the server's file beside it.
func (s *server) database() *sql.DB {
	db, err := sql.Open("sqlite", datadir.Dir(s.config.Data).Database()+"?_pragma=busy_timeout(5000)")
	must(s.t, err)
	s.t.Cleanup(func() { db.Close() })
	return db
}

// saved returns the document on disk of the server's only character.
func (s *server) saved() (document string) {
	s.t.Helper()
	must(s.t, s.database().QueryRow(`SELECT document FROM characters`).Scan(&document))
	return document
}

func (s *server) awaitLog(text string) {
	s.t.Helper()
	for end := time.Now().Add(patience); !strings.Contains(s.log.String(), text); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			s.t.Fatalf("the log never had %q:\n%s", text, s.log.String())
		}
	}
}

// disk lets a test hold up or fail the writing of saves.
type disk struct {
	mu     sync.Mutex
	before func() error
}

func (d *disk) set(before func() error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.before = before
}

// stall blocks writes until the result is called.
func (d *disk) stall(t *testing.T) (resume func()) {
	gate := make(chan struct{})
	d.set(func() error {
		<-gate
		return nil
	})
	resume = sync.OnceFunc(func() { close(gate) })
	t.Cleanup(resume)
	return resume
}

type onDisk struct {
	store.Store
	disk *disk
}

func (o onDisk) WriteCommits(ctx context.Context, commits []store.Commit) ([]store.Outcome, error) {
	o.disk.mu.Lock()
	before := o.disk.before
	o.disk.mu.Unlock()
	if before != nil {
		if err := before(); err != nil {
			return nil, err
		}
	}
	return o.Store.WriteCommits(ctx, commits)
}

var must, wantText = testutil.Must, testutil.Contains
