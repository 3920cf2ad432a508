package zone

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim"
)

// saveEvery leaves a write time to commit within the promised 30 s.
const saveEvery = 25 * time.Second

// saveBatch is how early a periodic save may be made, to share a transaction with others.
const saveBatch = time.Second

// reportTicks is how often a party may hear how a member is doing.
const reportTicks = 5

// Tick runs one tick. now is the wall clock.
func (z *Zone) Tick(now time.Time) {
	began := time.Now()
	z.poll(began)
	z.ticking.Lock()
	defer z.ticking.Unlock()
	defer z.recoverTick()

	z.takeUp(now)
	for _, p := range z.residents {
		z.feed(p)
	}
	// What was just fed may have been sent in the knowledge of newer content.
	z.catchUp()
	z.carryOut(z.sim.Tick(now))
	z.residents = slices.DeleteFunc(z.residents, z.gone)
	if z.evicting.Load() {
		z.evict()
	}
	z.showAll(now)
	if !now.Before(z.savedUntil) {
		z.savedUntil = now.Add(saveBatch)
	}
	for _, p := range z.residents {
		z.saveOrLeave(p, now)
	}
	z.residents = slices.DeleteFunc(z.residents, z.gone)
	z.measure(began)
}

// poll reads the residents' connections. It does so outside the tick, so that their commands may look at any zone.
func (z *Zone) poll(now time.Time) {
	z.polling.Lock()
	defer z.polling.Unlock()
	z.ticking.Lock()
	for _, p := range z.residents {
		if p.poller != nil {
			z.pollers = append(z.pollers, p.poller)
		}
	}
	z.ticking.Unlock()
	for _, client := range z.pollers {
		client.Poll(now)
	}
	clear(z.pollers)
	z.pollers = z.pollers[:0]
}

func (z *Zone) gone(p *resident) bool { return z.byID[p.id] != p }

// takeUp tells the simulation of the commits that have ended, and admits the arrivals.
func (z *Zone) takeUp(now time.Time) {
	var answers []answer
	z.admitting, answers = z.takeMail()
	z.catchUp()
	for _, a := range answers {
		for _, p := range a.players {
			p.unanswered--
		}
		if a.outcome == store.Stored {
			a.sim.Stored(a.commit)
		} else {
			a.sim.Superseded(a.commit)
		}
	}
	for ; len(z.admitting) > 0; z.admitting = z.admitting[1:] {
		if s := z.admitting[0]; z.removed() {
			z.config.Send(s)
		} else {
			z.admit(s, now)
		}
	}
}

func (z *Zone) admit(s *session.Session, now time.Time) {
	c, _ := s.Character()
	party := s.Party().ID
	p := &resident{
		Session: s, id: z.sim.JoinInParty(c, s.Account.Role, party), party: party, lastView: now,
		// A crowd that arrives together does not save together.
		nextSave: now.Add(saveEvery - time.Duration(z.dice.Int64N(int64(saveEvery/2)))),
	}
	p.poller, _ = s.Client.(session.Poller)
	if s.Packed {
		z.sim.Pack(p.id)
	}
	z.residents, z.byID[p.id] = append(z.residents, p), p
	z.report(p)
}

// report tells a player's party and friends how they are.
func (z *Zone) report(p *resident) {
	member := z.sim.Member(p.id)
	member.Place.Instance = z.Instance
	p.Report(member)
}

// feed gives the simulation what has come for a player since the last tick.
func (z *Zone) feed(p *resident) {
	p.Take(&z.inbox)
	if z.inbox.Superseded {
		z.sim.Drop(p.id)
		delete(z.byID, p.id)
		p.Leave()
		return
	}
	p.closed = z.inbox.Closed
	if !p.mutedUntil.Equal(z.inbox.MutedUntil) {
		p.mutedUntil = z.inbox.MutedUntil
		z.sim.Mute(p.id, p.mutedUntil)
	}
	if p.party != z.inbox.Party.ID {
		p.party = z.inbox.Party.ID
		z.sim.SetParty(p.id, p.party)
		z.report(p)
	} else if p.party != 0 && z.ticks%reportTicks == 0 {
		z.report(p)
	}
	for _, m := range z.inbox.News {
		z.sim.Send(p.id, m)
	}
	for _, command := range z.inbox.Commands {
		z.sim.Command(p.id, command)
	}
}

func (z *Zone) carryOut(report sim.Report) {
	for _, c := range report.StaffCommands {
		z.followUp(z.byID[c.Player], c.Message)
	}
	for _, c := range report.Commits {
		z.commit(c)
	}
	for _, id := range report.Dropped {
		abandon(z.byID[id].Session)
		delete(z.byID, id)
	}
	for _, id := range report.Departures {
		z.byID[id].departing = true
	}
	for _, warning := range report.Warnings {
		z.config.Log.Warn("a fault in the content", "warning", warning)
	}
}

// evict sends on everybody who has been told all that they are waiting for.
func (z *Zone) evict() {
	for _, p := range z.residents {
		p.departing = p.departing || p.unanswered == 0
	}
}

func (z *Zone) commit(c sim.Commit) {
	saves, players, from := make([]session.Save, len(c.Saves)), make([]*resident, len(c.Saves)), z.sim
	for i, save := range c.Saves {
		players[i] = z.byID[save.Player]
		players[i].unanswered++
		saves[i] = session.Save{Session: players[i].Session, Character: save.Character, Letters: save.Letters, History: save.History}
	}
	z.config.Sessions.Commit(func(outcome store.Outcome) {
		z.mu.Lock()
		defer z.mu.Unlock()
		z.answers = append(z.answers, answer{from, c.ID, players, outcome})
	}, saves...)
}

// saveOrLeave ends a player's tick.
func (z *Zone) saveOrLeave(p *resident, now time.Time) {
	switch {
	case p.closed:
		z.logOut(p)
	case p.departing:
		// The next map starts from what is stored.
		z.config.Sessions.Commit(func(outcome store.Outcome) {
			if outcome == store.Stored {
				z.config.Send(p.Session)
			} else {
				p.Leave()
			}
		}, z.leave(p))
	case p.nextSave.Before(z.savedUntil):
		p.nextSave = now.Add(saveEvery)
		z.config.Sessions.Commit(nil, session.Save{Session: p.Session, Character: z.sim.Save(p.id)})
	}
}

func (z *Zone) logOut(p *resident) {
	z.config.Sessions.Commit(nil, z.leave(p))
	p.Leave()
}

func (z *Zone) leave(p *resident) session.Save {
	save := session.Save{Session: p.Session, Character: z.sim.Leave(p.id)}
	delete(z.byID, p.id)
	return save
}

// measure records a tick that has run to its end.
func (z *Zone) measure(began time.Time) {
	now := time.Now()
	z.tickSeconds.Observe(now.Sub(began).Seconds())
	z.config.Metrics.RecentTicks.Add(now.Sub(began))
	if z.ticks%motion.TicksPerSecond == 0 {
		z.count(len(z.residents), z.sim.Mobs())
	}
	z.ticks++
	z.mu.Lock()
	defer z.mu.Unlock()
	z.lastTick = now
}
