package realm

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// runner owns one map. All but its arrivals and lastTick belong to whoever holds ticking.
type runner struct {
	ticking sync.Mutex
	realm   *Realm
	id      content.MapID
	sim     *sim.Sim
	edition *edition
	// retire ends the ticking.
	retire func()
	// residents are in order of arrival, which is the order of their commands.
	residents []*resident
	byID      map[protocol.ID]*resident
	frame     protocol.Frame
	commands  []protocol.Message
	// admitting are this tick's arrivals that are not yet on the map.
	admitting         []arrival
	lateLog, faultLog rate.Sometimes
	// ticks counts those that ran to their end, and lastTick is when the latest did.
	ticks       int
	lastTick    atomic.Pointer[time.Time]
	tickSeconds prometheus.Observer

	arrivals []arrival
}

// arrival is a character on its way to a map.
type arrival struct {
	session   *Session
	character sim.Character
}

// resident is a session on a map.
type resident struct {
	session *Session
	id      protocol.ID
	// saved is the newest revision that the sim knows to be on disk.
	saved    int64
	nextSave time.Time
	lastView time.Time
	// closed and departing each end the stay after this tick.
	closed, departing bool
	// faulted is set once a command of theirs has panicked.
	faulted bool
}

func newRunner(r *Realm, e *edition, id content.MapID, retire func()) *runner {
	m := &runner{
		realm: r, id: id, edition: e, retire: retire, tickSeconds: r.metrics.TickSeconds.WithLabelValues(string(id)),
		lateLog: rate.Sometimes{Interval: time.Minute}, faultLog: rate.Sometimes{First: 5, Interval: time.Minute},
	}
	m.lastTick.Store(new(time.Now()))
	m.startAfresh()
	return m
}

// startAfresh makes the map as its content has it, with nobody on it.
func (m *runner) startAfresh() {
	var seed [8]byte
	cryptorand.Read(seed[:])
	m.sim = sim.New(m.edition.catalog, m.id, binary.LittleEndian.Uint64(seed[:]))
	m.sim.SetGuard(m.guardCommand)
	m.residents, m.byID = nil, map[protocol.ID]*resident{}
}

// send hands a character to the map that it is on.
func (r *Realm) send(a arrival) {
	r.mapsMu.Lock()
	defer r.mapsMu.Unlock()
	m := r.runners[a.character.MapIn(r.Catalog())]
	m.arrivals = append(m.arrivals, a)
}

func (m *runner) tick(now time.Time) {
	m.admitting = m.takeArrivals()
	m.catchUp()
	for ; len(m.admitting) > 0; m.admitting = m.admitting[1:] {
		if a := m.admitting[0]; m.removed() {
			m.realm.send(a)
		} else {
			m.admit(a, now)
		}
	}
	for _, p := range m.residents {
		m.feed(p)
	}
	// What was just fed may have been sent in the knowledge of newer content.
	m.catchUp()
	outcome := m.sim.Step(now)
	for _, save := range outcome.Saves {
		m.byID[save.Player].session.save(save.Character)
	}
	for _, relay := range outcome.Relays {
		m.realm.online.relay(m.byID[relay.Player].session, relay)
	}
	for _, warning := range outcome.Warnings {
		m.realm.log.Warn("a fault in the content", "warning", warning)
	}
	for _, id := range outcome.Departures {
		m.byID[id].departing = true
	}
	m.residents = slices.DeleteFunc(m.residents, m.dropIfFaulted)
	for _, p := range m.residents {
		m.show(p, now)
	}
	m.residents = slices.DeleteFunc(m.residents, func(p *resident) bool { return m.saveOrLeave(p, now) })
	m.measure(now)
	m.retireIfDone()
}

func (m *runner) takeArrivals() []arrival {
	m.realm.mapsMu.Lock()
	defer m.realm.mapsMu.Unlock()
	arrivals := m.arrivals
	m.arrivals = nil
	return arrivals
}

func (m *runner) admit(a arrival, now time.Time) {
	p := &resident{
		session: a.session, id: m.sim.Join(a.character, a.session.account.Role), lastView: now,
		// A crowd that arrives together does not save together.
		nextSave: now.Add(saveEvery - rand.N(saveEvery/2)),
	}
	m.residents = append(m.residents, p)
	m.byID[p.id] = p
}

// feed gives the sim what has come for a player since the last tick.
func (m *runner) feed(p *resident) {
	var committed int64
	m.commands, committed, p.closed = p.session.takeCommands(m.commands[:0])
	if committed > p.saved {
		p.saved = committed
		m.sim.Saved(p.id, committed)
	}
	m.sim.Mute(p.id, time.Unix(p.session.mutedUntil.Load(), 0))
	for _, command := range m.commands {
		m.sim.Command(p.id, command)
	}
	for _, line := range p.session.takeNotices() {
		m.sim.Tell(p.id, line)
	}
}

// show sends a player this tick's view, unless their connection is behind.
func (m *runner) show(p *resident, now time.Time) {
	for _, line := range p.session.takeLines() {
		m.sim.Tell(p.id, line)
	}
	client := p.session.client
	// The last view of a map cannot be made up for later.
	if client.Backlog() >= maxBacklog && !p.departing {
		m.realm.metrics.DroppedViews.Inc()
		if now.Sub(p.lastView) > maxStall {
			p.session.dismiss(protocol.CauseSlow, "Your connection was too slow to keep up with the game.")
		}
		return
	}
	p.lastView = now
	m.frame.Reset()
	if root := m.edition.root; root != "" && root != p.session.content {
		p.session.content = root
		m.frame.Add(&protocol.Content{Hash: root})
	}
	m.sim.HoldSync(p.id, p.session.awaited > 0)
	m.sim.View(p.id, &m.frame)
	if m.frame.Len() > 0 {
		client.Send(&m.frame)
	}
}

// saveOrLeave ends a player's tick, and reports whether they have left the map.
func (m *runner) saveOrLeave(p *resident, now time.Time) (left bool) {
	switch {
	case p.closed:
		p.session.saveLast(m.leave(p))
		return true
	case p.departing:
		c := m.leave(p)
		p.session.save(c)
		m.realm.send(arrival{session: p.session, character: c})
		return true
	case !now.Before(p.nextSave):
		p.nextSave = now.Add(saveEvery)
		p.session.save(m.sim.Save(p.id))
	}
	return false
}

func (m *runner) leave(p *resident) sim.Character {
	c := m.sim.Leave(p.id)
	delete(m.byID, p.id)
	return c
}

// evacuate saves everyone on a map that has stopped ticking, or bound for it.
func (m *runner) evacuate() {
	m.ticking.Lock()
	defer m.ticking.Unlock()
	for _, a := range m.takeArrivals() {
		m.admit(a, time.Now())
	}
	for _, p := range m.residents {
		p.session.saveLast(m.leave(p))
	}
	m.residents = nil
}

func (m *runner) fellBehind(lost time.Duration) {
	m.lateLog.Do(func() { m.realm.log.Warn("a map cannot keep up, and has skipped time", "map", m.id, "skipped", lost) })
}
