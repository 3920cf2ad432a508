package party

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
)

// errLed calls off a change of leader that is no longer needed.
var errLed = errors.New("the party has a leader again")

// Tend passes on the lead of each party whose leader has been offline for too
// long, forgets those that have nobody here, and reads what other nodes have changed.
// Call it about once a second.
func (p *Parties) Tend(ctx context.Context) error {
	err := p.stale.Refresh(func(s *session.Session) error { return p.reread(ctx, s) })
	for _, party := range p.leaderless() {
		err = errors.Join(err, p.replaceLeader(ctx, party))
	}
	return err
}

// leaderless returns those parties in order of id.
func (p *Parties) leaderless() (parties []store.Party) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.Now()
	for id, party := range p.active {
		switch {
		case len(p.here(party.Party)) == 0:
			delete(p.active, id)
		case p.Online.Has(leaderOf(party.Party).Name):
			party.leaderSeen = now
		case now.Sub(party.leaderSeen).Seconds() >= p.Tuning().LeaderAwaySeconds:
			parties = append(parties, party.Party)
		}
	}
	slices.SortFunc(parties, func(a, b store.Party) int { return cmp.Compare(a.ID, b.ID) })
	return parties
}

func (p *Parties) replaceLeader(ctx context.Context, stuck store.Party) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	_, after, err := p.change(ctx, stuck.Leader, func(party *store.Party) error {
		online := p.online(*party)
		if party.ID != stuck.ID || party.Leader != stuck.Leader || len(online) == 0 || p.Online.Has(leaderOf(*party).Name) {
			return errLed
		}
		party.Leader = online[0].ID
		return nil
	})
	if errors.Is(err, errLed) {
		return nil
	}
	if err == nil {
		p.tellLeader(after)
	}
	return err
}
