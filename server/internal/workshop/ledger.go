package workshop

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
)

const ledgerFile = "draft.json"

// ledger is all that the workshop remembers. It is one file, so it changes whole.
type ledger struct {
	Draft []Difference `json:"draft,omitempty"`
	Last  *publication `json:"lastPublish,omitempty"`
	// Writing is set while live files are being written, so that a crash can be made good.
	Writing []Difference `json:"writing,omitempty"`
}

type publication struct {
	Author string       `json:"author"`
	When   time.Time    `json:"when"`
	Edits  []Difference `json:"edits"`
}

func readLedger(data datadir.Dir) (l ledger, err error) {
	file := filepath.Join(data.Draft(), ledgerFile)
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err == nil {
		err = json.Unmarshal(text, &l)
	}
	if err != nil {
		return l, fmt.Errorf("cannot read the builder's draft %s (move it away to start without it): %w", file, err)
	}
	return l, nil
}

// encode returns nil for a ledger that needs no file.
func (l ledger) encode() ([]byte, error) {
	if l.Last == nil && len(l.Draft)+len(l.Writing) == 0 {
		return nil, nil
	}
	return json.Marshal(l)
}

func (l ledger) write(data datadir.Dir) error {
	text, err := l.encode()
	if err != nil {
		return err
	}
	return put(data.Draft(), ledgerFile, text)
}

func (w *Workshop) record(next ledger) error {
	if err := next.write(w.config.Data); err != nil {
		return err
	}
	w.ledger = next
	return nil
}

// commit changes live files and the ledger together, or neither.
func (w *Workshop) commit(author string, edits []Difference, next ledger) error {
	data := w.config.Data
	return w.config.Game.Change(author, func() error {
		// Checking the content took time, and an editor does not wait for it.
		if _, err := conflicts(against(w.config.Game.Files(), edits), ""); err != nil {
			return err
		}
		for _, e := range edits {
			if err := checkPath(data, e.Path); err != nil {
				return err
			}
		}
		return w.write(edits, next)
	})
}

// write has every byte on the disk before the first live file changes, because a
// disk that fills up halfway has no room to put the old files back.
func (w *Workshop) write(edits []Difference, next ledger) error {
	data := w.config.Data
	text, err := next.encode()
	if err != nil {
		return err
	}
	var steps []replacement
	for _, e := range edits {
		steps = append(steps, replacement{folder: data.Resources(), name: e.Path, data: e.New})
	}
	steps = append(steps, replacement{folder: data.Draft(), name: ledgerFile, data: text, tag: ".next"})
	for _, step := range steps {
		defer step.discard()
		if err := step.stage(); err != nil {
			return err
		}
	}
	begun := next
	begun.Writing = edits
	if err := begun.write(data); err != nil {
		return err
	}
	for _, step := range steps {
		if err := step.swap(); err != nil {
			return errors.Join(err, w.undo(edits))
		}
	}
	w.ledger = next
	return nil
}

func (w *Workshop) undo(edits []Difference) error {
	undoing := w.ledger
	undoing.Writing = reversed(edits)
	noted := undoing.write(w.config.Data)
	if err := finish(w.config.Data, undoing); err != nil {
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
		if err := put(data.Resources(), e.Path, e.New); err != nil {
			return err
		}
	}
	return nil
}
