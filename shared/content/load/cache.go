package load

import (
	"embed"
	"hash/maphash"
	"io/fs"
	"slices"
	"sync"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// keptLoads is for how many loads a reading outlasts its last use, so that
// switching between a draft and the live files parses neither again.
const keptLoads = 2

// Cache loads content again and again, and parses only the files that have
// changed. It goes by their bytes, never by their size or time. A map whose
// files have not changed is the same *content.Map each time, and a
// bundled one may be in other Caches' catalogs too. A Cache is not safe for concurrent use.
type Cache struct {
	bundled fs.FS
	seed    maphash.Seed
	// private is set if it shares no reading with other Caches.
	private bool
	// loads counts the calls of Load, and sums holds those of this call's overrides, by label.
	loads int
	sums  map[string]uint64

	nodes    readings[*yamlfile.Node]
	pictures readings[pictureReading]
	maps     readings[mapReading]

	sheets       readings[sheetReading]
	resemblances readings[content.SheetLayout]
	recordings   readings[audioReading]
}

// NewCache takes bundled files that never change.
func NewCache(bundled fs.FS) *Cache {
	return &Cache{
		bundled: bundled, seed: maphash.MakeSeed(), sums: map[string]uint64{},
		nodes: readings[*yamlfile.Node]{}, pictures: readings[pictureReading]{}, maps: readings[mapReading]{},
		sheets: readings[sheetReading]{}, resemblances: readings[content.SheetLayout]{},
		recordings: readings[audioReading]{},
	}
}

// Catalog gives the same result as the function Catalog. The overrides must not change during the call.
func (c *Cache) Catalog(overrides fs.FS, overridesLabel string) (*content.Catalog, Problems) {
	return c.Load(Stack{Own: overrides, Label: overridesLabel})
}

// Load is Catalog with packs.
func (c *Cache) Load(stack Stack) (*content.Catalog, Problems) {
	c.loads++
	defer c.forget()
	best := c.loadLeniently(stack.lay(c.bundled))
	problems := source.Sorted(best.Problems)
	if problems.HasErrors() {
		return nil, problems
	}
	for _, pack := range stack.Packs {
		best.Catalog.Credits = append(best.Catalog.Credits, pack.Credit)
	}
	return best.Catalog, problems
}

func (c *Cache) forget() {
	clear(c.sums)
	c.nodes.forgetBefore(c.loads - keptLoads)
	c.pictures.forgetBefore(c.loads - keptLoads)
	c.maps.forgetBefore(c.loads - keptLoads)
	c.sheets.forgetBefore(c.loads - keptLoads)
	c.resemblances.forgetBefore(c.loads - keptLoads)
	c.recordings.forgetBefore(c.loads - keptLoads)
}

// version tells apart everything that a file has been. It is zero for no file.
type version struct {
	label, release string
	override       bool
	// sum is 0 for a bundled file.
	sum uint64
}

func (c *Cache) versionOf(f source.File) version {
	if _, summed := c.sums[f.Label]; f.Override && !summed {
		c.sums[f.Label] = f.Sum(c.seed)
	}
	v := version{label: f.Label, release: f.Release, override: f.Override}
	if f.Override {
		v.sum = c.sums[f.Label]
	}
	return v
}

// readings holds what has been made of each file. A map has several if the files that it names have changed.
type readings[T any] map[version][]*reading[T]

// reading holds no source.File, which would keep all of that load's files in memory.
type reading[T any] struct {
	value    T
	problems Problems
	lastUsed int
}

func (all readings[T]) forgetBefore(load int) {
	for v, list := range all {
		if all[v] = slices.DeleteFunc(list, func(r *reading[T]) bool { return r.lastUsed < load }); len(all[v]) == 0 {
			delete(all, v)
		}
	}
}

// recall reads a file unless an earlier reading of its bytes still holds, and
// reports its problems either way. holds is nil if a reading depends on nothing else.
func (all readings[T]) recall(l *loading, f source.File, holds func(T) bool, read func(*source.Report, source.File) T) T {
	l.asked[source.SlotOf(f.Path)] = true
	v := l.cache.versionOf(f)
	i := slices.IndexFunc(all[v], func(r *reading[T]) bool { return holds == nil || holds(r.value) })
	if i < 0 {
		i, all[v] = len(all[v]), append(all[v], readShared(l.cache, f, holds, read))
	}
	found := all[v][i]
	found.lastUsed = l.cache.loads
	l.Problems = append(l.Problems, found.problems...)
	return found.value
}

// embedded holds the last reading of each kind of each bundled file that is part of the program.
// Such a file cannot change, so all the Caches of a process share them.
var embedded sync.Map

// embeddedFile is the key of a reading[T] in embedded.
type embeddedFile[T any] struct {
	files embed.FS
	path  string
}

// readShared reads a file, unless another Cache has left a reading that holds.
func readShared[T any](c *Cache, f source.File, holds func(T) bool, read func(*source.Report, source.File) T) *reading[T] {
	files, isEmbedded := f.FS.(embed.FS)
	key, shared := embeddedFile[T]{files, f.Path}, isEmbedded && !f.Override && !c.private
	if shared {
		if stored, ok := embedded.Load(key); ok {
			if known := stored.(reading[T]); holds == nil || holds(known.value) {
				return &known
			}
		}
	}
	var r source.Report
	value := read(&r, f)
	fresh := reading[T]{value: value, problems: r.Problems}
	if shared {
		embedded.Store(key, fresh)
	}
	return &fresh
}

// lookups records what the reader of a map has asked of the other files, and the answers.
type lookups struct {
	// tops is by slot, and slots by extension.
	tops  map[string]version
	slots map[string][]string
}

// holdFor reports whether a load would give the same answers. If so, they count as asked in that load.
func (asked lookups) holdFor(l *loading) bool {
	for slot, was := range asked.tops {
		if f, _ := l.Files.Top(slot); l.cache.versionOf(f) != was {
			return false
		}
	}
	for ext, were := range asked.slots {
		if !slices.Equal(l.Files.Slots(ext), were) {
			return false
		}
	}
	for slot := range asked.tops {
		l.asked[slot] = true
	}
	return true
}

// recorder answers for a load's files.
type recorder struct {
	lookups
	of *loading
}

func newRecorder(l *loading) recorder {
	return recorder{lookups{map[string]version{}, map[string][]string{}}, l}
}

func (r recorder) Top(slot string) (source.File, bool) {
	r.of.asked[slot] = true
	f, ok := r.of.Files.Top(slot)
	r.tops[slot] = r.of.cache.versionOf(f)
	return f, ok
}

func (r recorder) Slots(ext string) []string {
	r.slots[ext] = r.of.Files.Slots(ext)
	return r.slots[ext]
}
