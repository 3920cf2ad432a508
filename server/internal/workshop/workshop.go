// Package workshop changes the host's content files on behalf of builders:
// checked first, all or nothing, and never over an edit that they have not seen.
//
// Paths are relative to the content folder, with forward slashes. In a problem,
// the name of a host's file starts with Label.
package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// The refusals. Nothing has been written when one of them is returned.
var (
	ErrConflict = errors.New("somebody else has changed this in the meantime")
	ErrBadPath  = errors.New("that is not a file of the content folder")
	ErrInvalid  = errors.New("the content would have errors")
	ErrNothing  = errors.New("there is nothing to do")
)

// ErrHalfWritten is a failed write that could not be taken back either. After any
// other error but edition.ErrUnconfirmed, the files are as they were.
var ErrHalfWritten = errors.New("only some of the files were written")

// Label stands for the content folder, whose place on the host builders need not know.
const Label = "resources/"

// Game is the running server.
type Game interface {
	// Catalog returns the content that is being played.
	Catalog() *content.Catalog
	// Files reads the host's overrides as they are now.
	Files() datadir.Snapshot
	// Load returns what the game would make of these overrides.
	Load(datadir.Snapshot) (*content.Catalog, load.Problems)
	// Blocking returns the errors for which the game last refused its files, if it did.
	Blocking() load.Problems
	// Change calls write while the game is not reading its files, and then reloads them.
	Change(author string, write func() error) error
	// Rescan reloads them if they have changed.
	Rescan()
}

// Config describes a Workshop.
type Config struct {
	Data datadir.Dir
	// Edition takes the place of Data in a cluster.
	Edition *edition.Follower
	Bundled fs.FS
	Manual  bool
	Game    Game
	Log     *slog.Logger
}

// Workshop is safe for concurrent use.
type Workshop struct {
	config Config

	mu   sync.Mutex
	kept keeper
	// loaded is the last catalog that the draft made.
	loaded *content.Catalog
	below  *below
}

// Open takes up the draft where it was left. Recover must have run.
func Open(config Config) (*Workshop, error) {
	kept, err := openKeeper(config)
	if err != nil {
		return nil, err
	}
	if l := kept.ledger(); len(l.Draft) > 0 && !config.Manual {
		config.Log.Warn("an unpublished draft is kept, but not used; serve --publish manual shows it", "files", len(l.Draft))
	}
	return &Workshop{config: config, kept: kept}, nil
}

// Manual reports whether edits go to the draft instead of the live folder.
func (w *Workshop) Manual() bool { return w.config.Manual }

// View is the content that builders see and edit. It never changes.
type View struct {
	// Catalog is the last that loaded, and Problems are those of the files as they are now.
	Catalog  *content.Catalog
	Problems load.Problems
	// Blocking are the errors in the live files for which the game is playing older content.
	Blocking load.Problems
	// Bundled is the bundled game with the packs merged in. Overrides has the draft laid over it.
	Bundled, Overrides fs.FS

	files datadir.Snapshot
	below *below
	// bundle is the bundled game alone.
	bundle fs.FS
}

// Stamp changes whenever an override's bytes do, or it comes or goes.
func (v View) Stamp(path string) string { return stamp(v.files.File(path)) }

// Find returns the name under which the host keeps the override for a path,
// which may end in .yml for .yaml or .png for .svg. With none, it returns path.
func (v View) Find(path string) string {
	for _, name := range v.files.Names() {
		if load.SameSlot(name, path) {
			return name
		}
	}
	return path
}

func stamp(data []byte) string {
	if data == nil {
		return "none"
	}
	return string(content.HashOf(data))
}

// Working reads the bundled game, the overrides and the draft. In a cluster it first takes up
// what other nodes have saved, and the methods that only read tell of that from then on.
func (w *Workshop) Working() View {
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = w.kept.catchUp() // the last that was read is still worth showing, and a save reports the failure
	files := apply(w.kept.files(), w.draft())
	catalog, problems := w.load(files)
	switch {
	case catalog != nil:
		w.loaded = catalog
	case w.loaded != nil && len(w.draft()) > 0:
		catalog = w.loaded
	default:
		catalog = w.config.Game.Catalog()
	}
	if w.below == nil || w.below.sum != files.Sum() {
		w.below = belowOf(files, w.config.Bundled)
	}
	return View{
		Catalog: catalog, Problems: problems, Blocking: w.labelled(w.config.Game.Blocking()),
		Bundled: w.below.files, Overrides: files, files: files, below: w.below, bundle: w.config.Bundled,
	}
}

func (w *Workshop) load(files datadir.Snapshot) (*content.Catalog, load.Problems) {
	catalog, problems := w.config.Game.Load(files)
	return catalog, w.labelled(problems)
}

func (w *Workshop) labelled(problems load.Problems) (short load.Problems) {
	folder := strings.NewReplacer(w.config.Data.Resources()+"/", Label, w.config.Data.Packs(), "packs")
	for _, p := range problems {
		p.File, p.Message = folder.Replace(p.File), folder.Replace(p.Message)
		short = append(short, p)
	}
	return short
}

func (w *Workshop) draft() []Difference {
	if !w.Manual() {
		return nil
	}
	return w.kept.ledger().Draft
}

// Change is an edit of one override.
type Change struct {
	Path string
	// Data is nil to remove the override.
	Data []byte
	// Stamp is the View's, from when the author began.
	Stamp string
}

// Idle reports whether the change leaves the file as its author found it.
func (c Change) Idle() bool { return c.Stamp == stamp(c.Data) }

// Save makes all the changes or none. If they would add errors, it returns
// those with ErrInvalid; otherwise it returns the problems that remain. In live
// mode the game has the new content on return, unless the View has Blocking errors.
func (w *Workshop) Save(author string, changes ...Change) (load.Problems, error) {
	return w.change(func() (load.Problems, error) {
		live := w.kept.files()
		edits, problems, err := w.plan(live, changes)
		switch {
		case err != nil || len(edits) == 0:
			return problems, err
		case w.Manual():
			return problems, w.addToDraft(author, live, edits)
		}
		return problems, w.kept.commit(author, edits, w.kept.ledger())
	})
}

// Check refuses what Save would refuse, and writes nothing.
func (w *Workshop) Check(changes ...Change) (load.Problems, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, problems, err := w.plan(w.kept.files(), changes)
	return problems, err
}

// plan checks changes, and returns those that make a difference.
func (w *Workshop) plan(live datadir.Snapshot, changes []Change) (edits []Difference, problems load.Problems, err error) {
	for i, c := range changes {
		if slices.ContainsFunc(changes[:i], func(other Change) bool { return other.Path == c.Path }) {
			return nil, nil, fmt.Errorf("%w: %q is named twice", ErrBadPath, c.Path)
		}
		if err := checkPath(w.kept, c.Path); err != nil {
			return nil, nil, err
		}
	}
	before := apply(live, w.draft())
	for _, c := range changes {
		old := before.File(c.Path)
		if c.Stamp != stamp(old) {
			return nil, nil, fmt.Errorf("%s: %w", c.Path, ErrConflict)
		}
		if !datadir.SameFile(old, c.Data) {
			edits = append(edits, Difference{Path: c.Path, Old: old, New: slices.Clone(c.Data)})
		}
	}
	problems, err = w.judge(before, edits)
	return edits, problems, err
}

// judge lets edits leave errors that are there already, so that those can be
// mended one at a time.
func (w *Workshop) judge(before datadir.Snapshot, edits []Difference) (load.Problems, error) {
	_, old := w.load(before)
	_, problems := w.load(apply(before, edits))
	added := slices.DeleteFunc(slices.Clone(problems), func(p load.Problem) bool {
		return p.Warning && !p.Excused() || slices.ContainsFunc(old, func(o load.Problem) bool { return o.File == p.File && o.Message == p.Message })
	})
	if len(added) > 0 {
		return added, ErrInvalid
	}
	return problems, nil
}

func apply(files datadir.Snapshot, edits []Difference) datadir.Snapshot {
	for _, e := range edits {
		files = files.With(e.Path, e.New)
	}
	return files
}
