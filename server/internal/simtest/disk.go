package simtest

import (
	"context"
	"errors"

	"github.com/wildbond/wildbond/server/internal/store"
)

// Failure is a way for writes to fail.
type Failure uint8

// The failures.
const (
	NoFailure  Failure = iota
	DiskFull           // nothing is written
	AnswerLost         // everything is written, and the server is told that it was not
)

var errInjected = errors.New("the test has made this write fail")

// FailWrites says what becomes of the write that ends each tick.
func (g *Game) FailWrites(failure Failure) { g.failure = failure }

// disk is the store as a game's server sees it.
type disk struct {
	store.Store
	g *Game
}

func (d disk) WriteCommits(ctx context.Context, commits []store.Commit) ([]store.Outcome, error) {
	if d.g.failure == DiskFull {
		return nil, errInjected
	}
	if !d.g.options.Unchecked {
		d.g.checkHistory(ctx, commits)
	}
	outcomes, err := d.Store.WriteCommits(ctx, commits)
	if err == nil && d.g.failure == AnswerLost {
		return nil, errInjected
	}
	return outcomes, err
}

func (g *Game) write() {
	if err := g.realm.Write(g.t.Context()); !errors.Is(err, errInjected) {
		g.must(err)
	}
}

// unwritten reports whether commits are kept from ending.
func (g *Game) unwritten() bool { return g.stalled || g.failure != NoFailure }
