package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/wildbond/wildbond/server/internal/datadir"
)

// disk is the keeper of a server that follows its data folder.
type disk struct {
	data   datadir.Dir
	game   Game
	stored ledger
}

func (d *disk) catchUp() error          { return nil }
func (d *disk) files() datadir.Snapshot { return d.game.Files() }
func (d *disk) ledger() ledger          { return d.stored }

// checkPath refuses a path that passes through a link.
func (d *disk) checkPath(name string) error {
	for part := name; part != "."; part = path.Dir(part) {
		switch info, err := os.Lstat(filepath.Join(d.data.Resources(), filepath.FromSlash(part))); {
		case err != nil:
		case part == name && !info.Mode().IsRegular(), part != name && !info.IsDir():
			return fmt.Errorf("%w: %q is a link, or is not what its name says", ErrBadPath, part)
		}
	}
	return nil
}

func readLedger(data datadir.Dir) (l ledger, err error) {
	text, err := os.ReadFile(filepath.Join(data.Draft(), ledgerFile))
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err == nil {
		l, err = decodeLedger(text)
	}
	if err != nil {
		return l, fmt.Errorf("cannot read the builder's draft %s (move it away to start without it): %w", filepath.Join(data.Draft(), ledgerFile), err)
	}
	return l, nil
}

func (l ledger) write(data datadir.Dir) error {
	text, err := l.encode()
	if err != nil {
		return err
	}
	return datadir.Put(data.Draft(), ledgerFile, text)
}

func (d *disk) record(next ledger) error {
	if err := next.write(d.data); err != nil {
		return err
	}
	d.stored = next
	return nil
}

func (d *disk) commit(author string, edits []Difference, next ledger) error {
	return d.game.Change(author, func() error {
		// Checking the content took time, and an editor does not wait for it.
		if _, err := conflicts(against(d.files(), edits), ""); err != nil {
			return err
		}
		for _, e := range edits {
			if err := checkPath(d, e.Path); err != nil {
				return err
			}
		}
		return d.write(edits, next)
	})
}

// write has every byte on the disk before the first live file changes, because a
// disk that fills up halfway has no room to put the old files back.
func (d *disk) write(edits []Difference, next ledger) error {
	text, err := next.encode()
	if err != nil {
		return err
	}
	var steps []datadir.Replacement
	for _, e := range edits {
		steps = append(steps, datadir.Replacement{Folder: d.data.Resources(), Name: e.Path, Data: e.New})
	}
	steps = append(steps, datadir.Replacement{Folder: d.data.Draft(), Name: ledgerFile, Data: text, Tag: ".next"})
	for _, step := range steps {
		defer step.Discard()
		if err := step.Stage(); err != nil {
			return err
		}
	}
	begun := next
	begun.Writing = edits
	if err := begun.write(d.data); err != nil {
		return err
	}
	for _, step := range steps {
		if err := step.Swap(); err != nil {
			return errors.Join(err, d.undo(edits))
		}
	}
	d.stored = next
	return nil
}

func (d *disk) undo(edits []Difference) error {
	undoing := d.stored
	undoing.Writing = reversed(edits)
	noted := undoing.write(d.data)
	if err := finish(d.data, undoing); err != nil {
		return errors.Join(ErrHalfWritten, noted, err)
	}
	return nil
}

// Recover finishes a save or a publish that a crash cut short. Call it before
// the content is loaded.
func Recover(data datadir.Dir) error {
	l, err := readLedger(data)
	if err != nil || len(l.Writing) == 0 {
		return err
	}
	if err := finish(data, l); err != nil {
		return fmt.Errorf("finishing the builder's last change: %w", err)
	}
	return nil
}

// finish leaves alone a file that has been edited since the writing began.
func finish(data datadir.Dir, l ledger) error {
	left := slices.DeleteFunc(against(data.Snapshot(), l.Writing), func(e Difference) bool { return e.Conflict })
	if err := writeAll(data, left); err != nil {
		return err
	}
	l.Writing = nil
	return l.write(data)
}

func writeAll(data datadir.Dir, edits []Difference) error {
	for _, e := range edits {
		if err := datadir.Put(data.Resources(), e.Path, e.New); err != nil {
			return err
		}
	}
	return nil
}
