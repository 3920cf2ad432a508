package realm

import (
	"context"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drainLook is the time between looks at whether a draining node is empty.
const drainLook = 20 * time.Millisecond

// Report says what the node is doing, for its lease.
func (r *Realm) Report() store.NodeReport {
	return store.NodeReport{Connections: len(r.sessions.All()), Zones: r.zones.Report()}
}

// Paused tells those on this node's maps that the lease is no longer held, or is again.
func (r *Realm) Paused(paused bool) {
	news := notice.WorldResumed
	if paused {
		news = notice.WorldPaused
	}
	tellAtOnce(slices.DeleteFunc(r.sessions.Everybody(), (*session.Session).Lent), news)
}

// tellAtOnce goes round the players' zones, which may be standing still or out of reach.
func tellAtOnce(sessions []*session.Session, news *notice.Notice) {
	var f protocol.Frame
	f.Add(new(news.Line()))
	for _, s := range sessions {
		s.Client.Send(&f)
	}
}

// Interrupt ends every visit, and has the players try again. Each is saved if that is still possible.
func (r *Realm) Interrupt() {
	for _, s := range r.sessions.Everybody() {
		s.Dismiss(session.Interrupted.Cause, session.Interrupted.Text)
	}
	r.relay.CutAll() // or the guests' homes would wait for last saves that cannot be written
}

// Expelled drops all that the node had under a lease that it has lost.
func (r *Realm) Expelled() {
	r.metrics.Expulsions.Inc()
	r.Interrupt()
	r.zones.Abandon()
}

// Connected tells this node's players that it has lost the other nodes, or has them again.
func (r *Realm) Connected(connected bool) {
	news := notice.NodeCutOff
	if connected {
		news = notice.NodeRejoined
	}
	tellAtOnce(r.online.Here(), news)
}

// Drain sends the players on this node's maps to other nodes. It returns 0 once the node has
// nobody left, so the gateway must be closed, or else how many it has when ctx ends or the lease does.
func (r *Realm) Drain(ctx context.Context) (left int) {
	r.zones.Drain()
	return r.AwaitEmpty(ctx)
}

// AwaitEmpty is Drain for when every node is stopping: it sends nobody on.
func (r *Realm) AwaitEmpty(ctx context.Context) (left int) {
	for len(r.sessions.Everybody()) > 0 && r.held() && ctx.Err() == nil {
		time.Sleep(drainLook)
	}
	return len(r.sessions.Everybody())
}
