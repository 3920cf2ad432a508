package workshop

import (
	"context"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
)

// shared is the keeper of a node in a cluster.
type shared struct {
	follower *edition.Follower
	game     Game
	// base is the edition that changes are made to, and stored its ledger.
	base   *edition.Edition
	stored ledger
}

func (s *shared) files() datadir.Snapshot { return s.base.Resources() }
func (s *shared) ledger() ledger          { return s.stored }
func (s *shared) checkPath(string) error  { return nil }

func (s *shared) catchUp() error {
	newest, err := s.follower.Newest(context.Background())
	if err != nil || newest == s.base {
		return err
	}
	s.game.Rescan()
	return s.take(newest)
}

func (s *shared) take(e *edition.Edition) error {
	l, err := ledgerOf(e)
	if err == nil {
		s.base, s.stored = e, l
	}
	return err
}

func ledgerOf(e *edition.Edition) (ledger, error) {
	l, err := decodeLedger(e.Files[edition.Draft].Data)
	if err != nil {
		return l, fmt.Errorf("cannot read the builder's draft in the database: %w", err)
	}
	l.Writing = nil // a transaction is never cut short
	return l, nil
}

// Drafted lists the files that an edition's draft would change, from the data folder down.
func Drafted(e *edition.Edition) (names []string, err error) {
	l, err := ledgerOf(e)
	for _, d := range against(e.Resources(), l.Draft) {
		names = append(names, edition.Resources+d.Path)
	}
	return names, err
}

func (s *shared) record(next ledger) error { return s.commit(s.base.Author, nil, next) }

func (s *shared) commit(author string, edits []Difference, next ledger) error {
	text, err := next.encode()
	if err != nil {
		return err
	}
	files := s.base.Files.With(edition.Draft, text)
	for _, e := range edits {
		files = files.With(edition.Resources+e.Path, e.New)
	}
	if err = s.write(author, files); err == nil {
		s.stored = next
	}
	return err
}
