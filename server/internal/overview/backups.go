package overview

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// quickBackup is how long an admin's click waits for the backup to end.
	quickBackup = time.Second
	// partBytes bounds one message of a download, so that it does not hold up the game's.
	partBytes = 64 << 10
	partTime  = 10 * time.Second
)

// wish asks for a backup. Once tells a second click from a second wish.
type wish struct {
	By   store.Person
	Once string
}

// manualBackups are made one at a time.
type manualBackups struct {
	call   *bus.Call[wish, struct{}]
	wishes chan wish

	mu   sync.Mutex
	last wish
	// ended is nil unless one is under way, and is closed at its end.
	ended chan struct{}
}

func (m *manualBackups) busy() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.ended != nil
}

// BackUp starts a backup, unless one is under way or was made for the same once, and gives it a moment to end.
// Look tells how it goes. Every node passes this to the same one, since two clicks may reach two. It can return bus.ErrNoAnswer.
func (o *Overview) BackUp(ctx context.Context, by store.Person, once string) error {
	nodes, err := o.nodes(ctx)
	if err != nil {
		return err
	}
	maker := o.config.Bus.Self()
	if i := slices.IndexFunc(nodes, func(n store.Node) bool { return !n.Draining && (n.ID == maker || o.config.Bus.Hears(n.ID)) }); i >= 0 {
		maker = nodes[i].ID
	}
	_, err = ask(ctx, o, o.manual.call, o.backUpHere, maker, wish{by, once}, quickBackup+askTime)
	return err
}

func (o *Overview) backUpHere(w wish) struct{} {
	m := &o.manual
	m.mu.Lock()
	if m.ended == nil && (w.Once == "" || w != m.last) {
		m.ended = make(chan struct{})
		m.wishes <- w // there is room while none is under way
	}
	m.last = w
	ended := m.ended
	m.mu.Unlock()
	if ended != nil {
		select {
		case <-ended:
		case <-time.After(quickBackup):
		}
	}
	return struct{}{}
}

func (o *Overview) grantWishes(ctx context.Context) {
	for m := &o.manual; ; {
		select {
		case <-ctx.Done():
			return
		case w := <-m.wishes:
			name, err := o.config.Backups.Make(ctx)
			deed := store.Deed{Actor: w.By, Action: audit.Backup, Detail: "Made " + name}
			if err != nil {
				o.config.Log.Error("the backup that an admin asked for failed", "error", err)
				deed.Detail = "Asked for a backup, which failed"
			}
			o.config.Audit.Record(ctx, deed)
			m.mu.Lock()
			close(m.ended)
			m.ended = nil
			m.mu.Unlock()
		}
	}
}

type partRequest struct {
	Name   string
	Offset int64
	Length int
}

type part struct {
	Data []byte
	// Size is that of the whole file.
	Size    int64
	Missing bool
	Failure string
}

func (o *Overview) partHere(r partRequest) part {
	data := make([]byte, min(max(r.Length, 0), partBytes))
	n, size, err := o.config.Backups.ReadAt(r.Name, data, r.Offset)
	if err != nil {
		return part{Missing: errors.Is(err, fs.ErrNotExist), Failure: err.Error()}
	}
	return part{Data: data[:n], Size: size}
}

// OpenBackup reads a backup from the folder of the node with a name, for as long as
// ctx lasts. Both names may come from a request. It can return fs.ErrNotExist and bus.ErrNoAnswer.
func (o *Overview) OpenBackup(ctx context.Context, node, name string) (*io.SectionReader, error) {
	nodes, err := o.nodes(ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(nodes, func(n store.Node) bool { return n.Name == node })
	if i < 0 {
		return nil, fs.ErrNotExist
	}
	read := partReader(func(offset int64, length int) (part, error) {
		p, err := ask(ctx, o, o.parts, o.partHere, nodes[i].ID, partRequest{name, offset, length}, partTime)
		if p.Missing {
			err = fs.ErrNotExist
		} else if p.Failure != "" {
			err = errors.New(p.Failure)
		}
		return p, err
	})
	first, err := read(0, 0)
	return io.NewSectionReader(read, 0, first.Size), err
}

type partReader func(offset int64, length int) (part, error)

func (read partReader) ReadAt(into []byte, offset int64) (n int, err error) {
	for n < len(into) {
		p, err := read(offset+int64(n), len(into)-n)
		if err != nil {
			return n, err
		} else if len(p.Data) == 0 {
			return n, io.EOF
		}
		n += copy(into[n:], p.Data)
	}
	return n, nil
}
