// Package reload keeps a running server's content in step with the host's files, or with its cluster's edition.
package reload

import (
	"cmp"
	"context"
	"crypto/sha256"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Config is what a Reloader reads, and what it keeps up to date.
type Config struct {
	// Edition is nil for a server that follows the folder of Files.
	Edition *edition.Follower
	// Cache has loaded Files. From now on it is the Reloader's alone.
	Cache *load.Cache
	// Files are the overrides that the realm was started on.
	Files datadir.Snapshot
	Realm *realm.Realm
	// Publish makes a catalog's files fetchable, and returns the hash of their root.
	Publish func(*content.Catalog) (content.Hash, error)
	// Count is told whether each reload went through.
	Count func(ok bool)
	Log   *slog.Logger
}

// Reloader loads on its callers' goroutines, never on a map's. It is safe for
// concurrent use.
type Reloader struct {
	config Config

	mu sync.Mutex
	// running is what is being played, and seen the sum of what was last tried.
	running datadir.Snapshot
	seen    [sha256.Size]byte
	// known are the problems that builders were last told of.
	known load.Problems
	// blocking are the errors for which the last reload was refused.
	blocking load.Problems

	// latest is the last reading of the folder, whose memory the next one shares.
	latest atomic.Pointer[datadir.Snapshot]

	// recent spares loading the same files twice, as checking a save and then playing it would.
	// recentMu guards the cache too.
	recentMu sync.Mutex
	recent   [3]loaded
}

type loaded struct {
	sum      [sha256.Size]byte
	catalog  *content.Catalog
	problems load.Problems
}

// New takes the warnings that the realm's content had at the start.
func New(config Config, warnings load.Problems) *Reloader {
	r := &Reloader{config: config, running: config.Files, seen: config.Files.Sum(), known: warnings}
	r.recent[0] = loaded{r.seen, r.Catalog(), warnings}
	if config.Edition == nil {
		r.latest.Store(new(config.Files))
	}
	r.config.Files = datadir.Snapshot{} // or the first files would stay in memory for ever
	config.Realm.OnReload(r.force)
	return r
}

// Catalog returns the content that is being played.
func (r *Reloader) Catalog() *content.Catalog { return r.config.Realm.Catalog() }

// Files reads the host's overrides as they are now.
func (r *Reloader) Files() datadir.Snapshot {
	files, _ := r.read()
	return files
}

// read also returns who saved them last, if that is known.
func (r *Reloader) read() (files datadir.Snapshot, author string) {
	if r.config.Edition != nil {
		current := r.config.Edition.Current()
		return current.Resources(), current.Author
	}
	files = r.latest.Load().Again()
	r.latest.Store(&files)
	return files, ""
}

// Blocking returns the errors that keep the host's files out of the game, or nil
// if it plays them as they were last read.
func (r *Reloader) Blocking() load.Problems {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.blocking
}

// Load returns what the game would make of some overrides. The result is shared.
func (r *Reloader) Load(files datadir.Snapshot) (*content.Catalog, load.Problems) {
	result := loaded{sum: files.Sum()}
	r.recentMu.Lock()
	defer r.recentMu.Unlock()
	i := 0
	for i < len(r.recent)-1 && r.recent[i].sum != result.sum {
		i++
	}
	if r.recent[i].sum == result.sum {
		result = r.recent[i]
	} else {
		result.catalog, result.problems = files.Load(r.config.Cache)
	}
	copy(r.recent[1:], r.recent[:i])
	r.recent[0] = result
	return result.catalog, result.problems
}

// Rescan reloads if any file has changed, and is otherwise silent.
func (r *Reloader) Rescan() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.rescan("")
}

// Change calls write, which no reload sees half done, and then rescans.
func (r *Reloader) Change(author string, write func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.rescan(author)
	return write()
}

// force returns what the asker has not just heard along with the other builders.
func (r *Reloader) force() (lines []protocol.Line, ok bool) {
	if r.config.Edition != nil {
		if _, err := r.config.Edition.Newest(context.Background()); err != nil {
			return []protocol.Line{{Voice: protocol.VoiceRefusal, Text: "The content was not reloaded, because the database that holds it does not answer."}}, false
		}
		// The asker's map may run on another node.
		r.config.Edition.Spread(context.Background())
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.rescan("") {
		r.known = nil
		lines = r.reload(r.Files(), "")
	}
	return lines, r.blocking == nil
}

func (r *Reloader) rescan(author string) (changed bool) {
	files, savedBy := r.read()
	if changed = files.Sum() != r.seen; changed {
		r.config.Realm.TellBuilders(r.reload(files, cmp.Or(author, savedBy))...)
	}
	return changed
}

// reload plays the files if they are sound, and returns what builders should hear.
func (r *Reloader) reload(files datadir.Snapshot, author string) []protocol.Line {
	r.seen = files.Sum()
	catalog, problems := r.Load(files)
	if catalog == nil {
		return r.reportFailure(problems)
	}
	root, err := r.config.Publish(catalog)
	if err != nil {
		return r.reportFailure(load.Problems{{File: files.Folder(), Line: 1, Column: 1, Message: err.Error()}})
	}
	r.config.Realm.SetCatalog(catalog, root)
	changed := files.Changed(r.running)
	r.running, r.blocking = files, nil
	return r.reportSuccess(author, changed, problems)
}
