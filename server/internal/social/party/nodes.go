package party

import (
	"context"
	"slices"

	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
)

// revision tells other nodes of a stored change. Two nodes' changes can arrive in
// either order, so it only says whose party to read again.
type revision struct{ Before, After store.Party }

// report is how some members are doing, for the nodes of the others.
type report struct {
	Party   game.PartyID
	Members []game.Member
	// Ask wants the reader's members in return.
	Ask bool
}

func (p *Parties) joinBus() {
	p.changes = bus.NewTopic(p.Bus, "party", p.changed)
	p.reports = bus.NewTopic(p.Bus, "members", p.reportedElsewhere)
	p.Online.Watch(p.seen)
	p.Bus.Watch(func(_ bus.Node, heard bool) {
		if heard {
			p.stale.Add(p.Online.Here()...)
		}
	})
}

func (p *Parties) changed(_ bus.Node, r revision) {
	concerned := append(p.here(r.Before), p.here(r.After)...)
	for _, s := range concerned {
		if len(r.After.Members) == 0 && r.After.Leader == s.Account.ID {
			s.Outlast(r.After.ID)
		}
	}
	if len(concerned) > 0 {
		p.stale.Add(concerned...)
		p.Wake()
	}
}

// Forget has the next Tend read again the parties that deleted players were in.
func (p *Parties) Forget(gone departed.Names) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, party := range p.active {
		left := slices.DeleteFunc(slices.Clone(party.Members), func(member store.Person) bool { return gone.Has(member.Name) })
		if len(left) == len(party.Members) {
			continue
		}
		for _, s := range p.Online.Among(left) {
			if len(left) == 1 {
				s.Outlast(party.ID)
			}
			p.stale.Add(s)
		}
	}
}

// reread shows a player their party as it is stored.
func (p *Parties) reread(ctx context.Context, s *session.Session) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	party, err := p.Store.PartyOf(ctx, s.Account.ID)
	if err != nil || party.ID == 0 && s.Party().ID == 0 {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if old := p.active[s.Party().ID]; old != nil && old.ID != party.ID {
		old.Members = without(old.Members, s.Account.ID)
	}
	p.remember(party)
	show(s, party, p.shown(party))
	p.ask(party)
	return nil
}

// seen is Left and Reported for a player of another node.
func (p *Parties) seen(was, is *social.Player) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, party := range p.active {
		switch {
		case is == nil && has(party.Party, was.ID):
			delete(party.reported, was.Name)
			p.showOffline(party.Party, was.Name)
		case is != nil && has(party.Party, is.ID) && party.reported[is.Name].Place != is.Member.Place:
			p.note(party, is.Member)
		}
	}
}

func (p *Parties) reportedElsewhere(from bus.Node, r report) {
	p.mu.Lock()
	defer p.mu.Unlock()
	party := p.active[r.Party]
	if party == nil {
		return
	}
	for _, member := range r.Members {
		if p.Online.NodeOf(member.Name) == from && p.Online.Named(member.Name) == nil {
			p.note(party, member)
		}
	}
	if r.Ask {
		p.reports.To(from, p.reportOn(party.Party))
	}
}

// note needs mu. It passes on the report of a member on another node.
func (p *Parties) note(party *active, member game.Member) {
	party.reported[member.Name] = member
	for _, to := range p.here(party.Party) {
		update(to, &member)
	}
}

// member needs mu. It returns a member's last report, or only their name if they are offline.
func (p *Parties) member(id game.PartyID, name string) game.Member {
	now, online := p.Online.Find(name)
	if party := p.active[id]; party != nil && online && p.Online.Named(name) == nil {
		if member, has := party.reported[name]; has {
			return member
		}
	}
	return now.Member
}

// ask trades reports with the nodes of a party's other members.
func (p *Parties) ask(party store.Party) {
	r := p.reportOn(party)
	r.Ask = true
	p.share(party, r)
}

func (p *Parties) reportOn(party store.Party) report {
	r := report{Party: party.ID}
	for _, s := range p.here(party) {
		r.Members = append(r.Members, s.Member())
	}
	return r
}

func (p *Parties) share(party store.Party, r report) {
	var told []bus.Node
	for _, member := range party.Members {
		if node := p.Online.NodeOf(member.Name); node != "" && !slices.Contains(told, node) {
			p.reports.To(node, r)
			told = append(told, node)
		}
	}
}
