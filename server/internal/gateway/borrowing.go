package gateway

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/wildbond/wildbond/server/internal/bus"
)

const (
	// surveyGap is the least time between surveys, and so bounds what made-up names can cause.
	surveyGap = 20 * time.Millisecond
	// surveyTime is how long a node may take to say what it has, and loanTime to send a file.
	surveyTime = time.Second
	loanTime   = 10 * time.Second
	// maxBorrowedBytes is how much of other nodes' files is kept.
	maxBorrowedBytes = 64 << 20
)

// borrower gets files from other nodes, which may be a moment ahead of this one, or of another
// release. It asks for a file only once a node has listed it, and all misses share the asking for lists.
type borrower struct {
	bus      *bus.Bus
	stocks   *bus.Call[uint64, stock]
	loans    *bus.Call[fileName, loan]
	fetching singleflight.Group
	log      *slog.Logger

	mu    sync.Mutex
	known map[bus.Node]listed
	// next is closed at the end of the survey that has yet to start. It is nil if none is wanted.
	next chan struct{}
	// surveying is set while keepSurveying runs.
	surveying bool
	// kept has the newest last.
	kept []borrowed
}

// listed is what a node last said that it has.
type listed struct {
	shelf uint64
	has   map[fileName]bool
}

type borrowed struct {
	name fileName
	file *file
	size int
}

// ShareFiles has this node and the others on a bus serve each other's files. Call it before the bus starts.
func (g *Gateway) ShareFiles(b *bus.Bus) {
	g.borrower = &borrower{
		bus: b, log: g.Log, known: map[bus.Node]listed{},
		stocks: bus.NewCall(b, "files.stock", g.stockSince), loans: bus.NewCall(b, "files.loan", g.lend),
	}
}

// find returns nil if no node has the file.
func (b *borrower) find(ctx context.Context, name fileName) *file {
	if f := b.fetch(ctx, name); f != nil {
		return f
	}
	select {
	case <-b.survey():
		return b.fetch(ctx, name)
	case <-ctx.Done():
		return nil
	}
}

// fetch goes by the lists that it has.
func (b *borrower) fetch(ctx context.Context, name fileName) *file {
	if f, lenders := b.lookUp(name); f != nil || len(lenders) == 0 {
		return f
	}
	fetched := b.fetching.DoChan(fmt.Sprint(name), func() (any, error) {
		f, lenders := b.lookUp(name)
		for i := 0; f == nil && i < len(lenders); i++ {
			f = b.borrow(lenders[i], name)
		}
		return f, nil
	})
	select {
	case result := <-fetched:
		return result.Val.(*file)
	case <-ctx.Done():
		return nil
	}
}

func (b *borrower) lookUp(name fileName) (kept *file, lenders []bus.Node) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if i := slices.IndexFunc(b.kept, func(k borrowed) bool { return k.name == name }); i >= 0 {
		return b.kept[i].file, nil
	}
	for node, l := range b.known {
		if l.has[name] && b.bus.Hears(node) {
			lenders = append(lenders, node)
		}
	}
	return nil, lenders
}

func (b *borrower) borrow(node bus.Node, name fileName) *file {
	ctx, cancel := context.WithTimeout(context.Background(), loanTime)
	defer cancel()
	lent, err := b.loans.Ask(ctx, node, name)
	if err != nil || lent.MediaType == "" {
		return nil
	}
	f := lent.as(name)
	if f == nil {
		b.log.Error("another node sent a file that is not what its name says", "node", node, "file", name.Name)
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.kept = append(b.kept, borrowed{name, f, len(lent.Data)})
	for i, size := len(b.kept)-2, len(lent.Data); i >= 0; i-- {
		if size += b.kept[i].size; size > maxBorrowedBytes {
			b.kept = slices.Delete(b.kept, 0, i+1)
			break
		}
	}
	return f
}

// survey returns what is closed once the other nodes have been asked what they have, starting after this call.
func (b *borrower) survey() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.next == nil {
		b.next = make(chan struct{})
	}
	if !b.surveying {
		b.surveying = true
		go b.keepSurveying()
	}
	return b.next
}

// keepSurveying ends when no survey is wanted.
func (b *borrower) keepSurveying() {
	for {
		b.mu.Lock()
		done, before := b.next, b.known
		b.next, b.surveying = nil, done != nil
		b.mu.Unlock()
		if done == nil {
			return
		}
		known := b.listAll(before)
		b.mu.Lock()
		b.known = known
		b.mu.Unlock()
		close(done)
		time.Sleep(surveyGap)
	}
}

func (b *borrower) listAll(before map[bus.Node]listed) map[bus.Node]listed {
	ctx, cancel := context.WithTimeout(context.Background(), surveyTime)
	defer cancel()
	peers := b.bus.Peers()
	lists := make([]listed, len(peers))
	var asking sync.WaitGroup
	for i, node := range peers {
		asking.Go(func() { lists[i] = b.list(ctx, node, before[node]) })
	}
	asking.Wait()

	known := map[bus.Node]listed{}
	for i, node := range peers {
		known[node] = lists[i]
	}
	return known
}

func (b *borrower) list(ctx context.Context, node bus.Node, old listed) listed {
	s, err := b.stocks.Ask(ctx, node, old.shelf)
	if err != nil || s.Shelf == old.shelf {
		return old
	}
	l := listed{shelf: s.Shelf, has: make(map[fileName]bool, len(s.Files))}
	for _, name := range s.Files {
		l.has[name] = true
	}
	return l
}
