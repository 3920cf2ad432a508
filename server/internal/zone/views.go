package zone

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

const (
	// maxStall is how long a client may go without taking a view.
	maxStall = 15 * time.Second
	// viewsPerPainter is the fewest views that are worth another goroutine.
	viewsPerPainter = 32
)

// painter is what one goroutine builds views with.
type painter struct {
	viewer *sim.Viewer
	frame  protocol.Frame
	// fault is its panic, with the stack that it had.
	fault string
}

// showAll sends everybody their view, on as many cores as there is work for.
func (z *Zone) showAll(now time.Time) {
	n := max(1, min(runtime.GOMAXPROCS(0), len(z.residents)/viewsPerPainter))
	for len(z.painters) < n {
		z.painters = append(z.painters, &painter{viewer: z.sim.NewViewer()})
	}
	if n == 1 {
		for _, p := range z.residents {
			z.show(z.painters[0], p, now)
		}
		return
	}
	var taken atomic.Int32
	var painting sync.WaitGroup
	for _, w := range z.painters[:n] {
		painting.Go(func() {
			defer w.noteFault()
			for i := int(taken.Add(1)); i <= len(z.residents); i = int(taken.Add(1)) {
				z.show(w, z.residents[i-1], now)
			}
		})
	}
	painting.Wait()
	for _, w := range z.painters {
		if w.fault != "" {
			panic(w.fault) // here it costs the map, and not the server
		}
	}
}

func (w *painter) noteFault() {
	if cause := recover(); cause != nil {
		w.fault = fmt.Sprintf("%v\n%s", cause, debug.Stack())
	}
}

// show sends a player this tick's view, unless their connection is behind.
func (z *Zone) show(w *painter, p *resident, now time.Time) {
	// The last view of a map cannot be made up for later.
	if p.Client.Backlog() >= session.MaxBacklog && !p.departing {
		z.config.Metrics.DroppedViews.Inc()
		if now.Sub(p.lastView) > maxStall {
			p.Dismiss(protocol.CauseSlow, "Your connection was too slow to keep up with the game.")
		}
		return
	}
	w.frame.Reset()
	if root := z.edition.Root; p.shown != z.edition && root != "" && p.ShowContent(root) {
		w.frame.Add(&protocol.Content{Hash: root})
	}
	p.lastView, p.shown = now, z.edition
	w.viewer.View(p.id, &w.frame)
	for _, line := range w.viewer.Lines() {
		p.Overheard.Note(line, now)
	}
	p.Client.Send(&w.frame)
}
