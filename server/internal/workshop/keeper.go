package workshop

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/install"
	"github.com/wildbond/wildbond/shared/content/load"
)

// maxAttempts is how often a change is tried while other nodes get in ahead of it.
const maxAttempts = 50

// keeper is where the live files and the ledger are. Its methods need the Workshop's lock.
type keeper interface {
	// catchUp takes up what other nodes have written.
	catchUp() error
	files() datadir.Snapshot
	ledger() ledger
	// checkPath returns an ErrBadPath if a well-formed name cannot be written here.
	checkPath(name string) error
	// record changes only the ledger. commit changes live files with it, all or none. Both
	// return edition.ErrOvertaken if another node has written since catchUp.
	record(next ledger) error
	commit(author string, edits []Difference, next ledger) error
	// commitPacks changes the packs, unless they no longer have the stamp.
	commitPacks(author, stamp string, plan install.Plan) error
	// holdUpload keeps one archive, or none for nil, and upload returns it.
	holdUpload(archive []byte) error
	upload() ([]byte, error)
}

func openKeeper(config Config) (keeper, error) {
	if config.Edition != nil {
		s := &shared{follower: config.Edition, game: config.Game}
		return s, s.take(config.Edition.Current())
	}
	l, err := readLedger(config.Data)
	return &disk{data: config.Data, game: config.Game, stored: l}, err
}

// change runs do on the newest files, and again if another node wrote first. It is do's
// stamps that tell whether that was to the same files.
func (w *Workshop) change(do func() (load.Problems, error)) (load.Problems, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for range maxAttempts {
		if err := w.kept.catchUp(); err != nil {
			return nil, err
		}
		if problems, err := do(); !errors.Is(err, edition.ErrOvertaken) {
			return problems, err
		}
	}
	return nil, ErrConflict
}

// checkPath returns an ErrBadPath unless the path is fit for content, and for a keeper.
func checkPath(kept keeper, name string) error {
	if _, err := filepath.Localize(name); err != nil || strings.ContainsAny(name, `\:`) {
		return fmt.Errorf("%w: %.100q", ErrBadPath, name)
	}
	if err := load.CheckPath(name); err != nil {
		return fmt.Errorf("%w: %.100q: %w", ErrBadPath, name, err)
	}
	return kept.checkPath(name)
}
