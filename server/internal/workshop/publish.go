package workshop

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Difference is a change to one override. Old or New is nil for no file.
type Difference struct {
	Path string `json:"path"`
	Old  []byte `json:"old"`
	New  []byte `json:"new"`
	// Conflict is set by Pending if the live file has changed since the draft
	// took it up. Publish refuses while any is.
	Conflict bool `json:"-"`
}

func pathsOf(edits []Difference) (paths []string) {
	for _, e := range edits {
		paths = append(paths, e.Path)
	}
	return paths
}

func reversed(edits []Difference) (undo []Difference) {
	for _, e := range edits {
		undo = append(undo, Difference{Path: e.Path, Old: e.New, New: e.Old})
	}
	return undo
}

// addToDraft keeps, for each file, the live bytes that its first edit started from.
func (w *Workshop) addToDraft(author string, live datadir.Snapshot, edits []Difference) error {
	next := w.kept.ledger()
	next.Draft = slices.Clone(next.Draft)
	for _, e := range edits {
		if i := slices.Index(pathsOf(next.Draft), e.Path); i >= 0 {
			if !datadir.SameFile(e.Old, live.File(e.Path)) {
				e.Old = next.Draft[i].Old
			}
			next.Draft = slices.Delete(next.Draft, i, i+1)
		}
		if !datadir.SameFile(e.New, live.File(e.Path)) {
			next.Draft = append(next.Draft, e)
		}
	}
	slices.SortFunc(next.Draft, func(a, b Difference) int { return strings.Compare(a.Path, b.Path) })
	if err := w.kept.record(next); err != nil {
		return err
	}
	w.config.Log.Info("the draft was changed", "by", author, "files", pathsOf(edits))
	return nil
}

// Pending compares the draft with the live files. The stamp is for Publish.
func (w *Workshop) Pending() ([]Difference, string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	pending := against(w.kept.files(), w.draft())
	return pending, stampOf(pending)
}

// against restates edits from the live files, without those that are made already.
func against(live datadir.Snapshot, edits []Difference) (pending []Difference) {
	for _, e := range edits {
		if now := live.File(e.Path); !datadir.SameFile(now, e.New) {
			pending = append(pending, Difference{Path: e.Path, Old: now, New: e.New, Conflict: !datadir.SameFile(now, e.Old)})
		}
	}
	return pending
}

func stampOf(edits []Difference) string {
	all := []byte{}
	for _, e := range edits {
		all = fmt.Appendf(all, "%q %s %s\n", e.Path, stamp(e.Old), stamp(e.New))
	}
	return stamp(all)
}

// conflicts returns ErrConflict, and a problem for each file in the way, or nils.
func conflicts(edits []Difference, message string) (problems load.Problems, err error) {
	for _, e := range edits {
		if e.Conflict {
			problems = append(problems, load.Problem{File: e.Path, Line: 1, Column: 1, Message: message})
			err = fmt.Errorf("%s: %w", e.Path, ErrConflict)
		}
	}
	return problems, err
}

// Publish makes the whole draft live, or none of it, also across a crash. The
// stamp is Pending's, so that an author publishes only what they have seen.
func (w *Workshop) Publish(author, stamp string) (load.Problems, error) {
	return w.change(func() (load.Problems, error) { return w.publish(author, stamp) })
}

func (w *Workshop) publish(author, stamp string) (load.Problems, error) {
	live := w.kept.files()
	pending := against(live, w.draft())
	if problems, err := conflicts(pending,
		"the live file was edited after the draft changed it; undo that edit, or discard the draft and make its change again"); err != nil {
		return problems, err
	}
	switch {
	case stamp != stampOf(pending):
		return nil, fmt.Errorf("the draft: %w", ErrConflict)
	case len(pending) == 0:
		return nil, fmt.Errorf("the draft is empty, so %w", ErrNothing)
	}
	catalog, problems := w.load(apply(live, pending))
	if catalog == nil {
		return problems, ErrInvalid
	}
	return problems, w.kept.commit(author, pending, ledger{Last: &publication{Author: author, When: time.Now(), Edits: pending}})
}

// Discard drops the draft's changes to some files, or with no paths to all. The stamp is Pending's.
func (w *Workshop) Discard(author, stamp string, paths ...string) error {
	_, err := w.change(func() (load.Problems, error) { return nil, w.discard(author, stamp, paths) })
	return err
}

func (w *Workshop) discard(author, stamp string, paths []string) error {
	if stamp != stampOf(against(w.kept.files(), w.draft())) {
		return fmt.Errorf("the draft: %w", ErrConflict)
	}
	if len(paths) == 0 {
		paths = pathsOf(w.draft())
	}
	next := w.kept.ledger()
	next.Draft = slices.DeleteFunc(slices.Clone(next.Draft), func(e Difference) bool { return slices.Contains(paths, e.Path) })
	if err := w.kept.record(next); err != nil {
		return err
	}
	w.config.Log.Info("changes in the draft were discarded", "by", author, "files", paths)
	return nil
}

// LastPublish describes the publish that RollBack would undo.
func (w *Workshop) LastPublish() (who string, when time.Time, paths []string, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	last := w.kept.ledger().Last
	if last == nil {
		return "", time.Time{}, nil, false
	}
	return last.Author, last.When, pathsOf(last.Edits), true
}

// LastEdits returns the changes that RollBack would undo.
func (w *Workshop) LastEdits() []Difference {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.kept.ledger().Last == nil {
		return nil
	}
	return w.kept.ledger().Last.Edits
}

// RollBack puts the files of the last publish back as they were, all or none.
// What it takes out of the game goes back into the draft, so no work is lost.
// The time is LastPublish's, so that an author undoes only the one that they have seen.
func (w *Workshop) RollBack(author string, published time.Time) (load.Problems, error) {
	return w.change(func() (load.Problems, error) { return w.rollBack(author, published) })
}

func (w *Workshop) rollBack(author string, published time.Time) (load.Problems, error) {
	last := w.kept.ledger().Last
	if last == nil {
		return nil, fmt.Errorf("no publish is left to roll back, so %w", ErrNothing)
	} else if !last.When.Equal(published) {
		return nil, fmt.Errorf("the last publish: %w", ErrConflict)
	}
	live := w.kept.files()
	undo := against(live, reversed(last.Edits))
	if problems, err := conflicts(undo, "the file was edited after it was published, and rolling back would lose that edit"); err != nil {
		return problems, err
	}
	problems, err := w.judge(live, undo)
	if err != nil {
		return problems, err
	}
	draft := slices.Clone(w.kept.ledger().Draft)
	for _, redo := range reversed(undo) {
		if i := slices.Index(pathsOf(draft), redo.Path); i >= 0 {
			draft[i].Old = redo.Old
		} else {
			draft = append(draft, redo)
		}
	}
	return problems, w.kept.commit(author, undo, ledger{Draft: draft})
}
