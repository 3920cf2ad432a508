package realm

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
)

// FaultNotice is the Goodbye of a player who is dropped for a panic.
const FaultNotice = "The server met a fault, and had to disconnect you. Your last save is safe; log in again."

// guardCommand is the map's sim.Guard. It logs only the command's type, since
// its text may be private.
func (m *runner) guardCommand(id protocol.ID, command protocol.Message, run func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			p := m.byID[id]
			p.faulted = true
			m.realm.metrics.Panics.Inc()
			m.realm.log.Error("a command panicked, and its player was dropped", "name", p.session.account.Name, "map", m.id,
				"command", fmt.Sprintf("%T", command), "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
	}()
	if m.realm.beforeCommand != nil {
		m.realm.beforeCommand(command)
	}
	run()
	return true
}

func (m *runner) dropIfFaulted(p *resident) bool {
	if p.faulted {
		delete(m.byID, p.id)
		p.session.abandon()
	}
	return p.faulted
}

// guardedTick meets a panic that is no one player's by starting the map again.
// Nothing on it can be trusted, so everybody keeps their last save.
func (m *runner) guardedTick(now time.Time) {
	m.ticking.Lock()
	defer m.ticking.Unlock()
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		m.realm.metrics.Panics.Inc()
		m.faultLog.Do(func() {
			m.realm.log.Error("a map panicked; its players were dropped, and it starts again", "map", m.id,
				"panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		})
		for _, p := range m.byID {
			p.session.abandon()
		}
		for _, a := range m.admitting {
			a.session.abandon()
		}
		m.admitting, m.residents = nil, nil
		clear(m.byID)
		if m.removed() {
			m.retireIfDone()
		} else {
			m.startAfresh()
		}
	}()
	m.tick(now)
}
