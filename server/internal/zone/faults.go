package zone

import (
	"fmt"
	"runtime/debug"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/protocol"
)

// guardCommand is the map's sim.Guard. It logs only the command's type, since
// its text may be private.
func (z *Zone) guardCommand(id protocol.ID, command protocol.Message, run func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			z.config.Metrics.Panics.Inc()
			z.config.Log.Error("a command panicked, and its player was dropped", "name", z.byID[id].Account.Name, "map", z.Map,
				"command", fmt.Sprintf("%T", command), "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
	}()
	if z.config.BeforeCommand != nil {
		z.config.BeforeCommand(command)
	}
	run()
	return true
}

// recoverTick, when deferred, meets a panic that is no one player's by starting
// the map again. Nothing on it can be trusted, so everybody keeps their last save.
func (z *Zone) recoverTick() {
	cause := recover()
	if cause == nil {
		return
	}
	z.config.Metrics.Panics.Inc()
	z.faultLog.Do(func() {
		z.config.Log.Error("a map panicked; its players were dropped, and it starts again", "map", z.Map, "instance", z.Instance,
			"panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
	})
	for _, p := range z.byID {
		abandon(p.Session)
	}
	for _, s := range z.admitting {
		abandon(s)
	}
	z.admitting, z.residents = nil, nil
	clear(z.byID)
	if !z.removed() {
		z.startAfresh(z.dice.Uint64())
	}
}

// abandon ends a session whose character cannot be trusted. The commits that it has made stand.
func abandon(s *session.Session) {
	s.Dismiss(protocol.CauseServerError, session.FaultNotice)
	s.Leave()
}
