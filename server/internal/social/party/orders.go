package party

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/consent"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/words"
)

// attempts is how often a change is tried while another node keeps getting in first.
const attempts = 4

// Command is /party.
func (p *Parties) Command(ctx context.Context, s *session.Session, args string) error {
	verb, name := words.Cut(args)
	switch verb, name = strings.ToLower(verb), words.Join(name); {
	case (verb == "" || verb == "list") && name == "":
		p.list(s)
		return nil
	case verb == "invite" && name != "":
		return p.Invite(ctx, s, name)
	case verb == "accept" || verb == "decline":
		return p.Reply(ctx, s, name, verb == "accept")
	case verb == "leave" && name == "", (verb == "kick" || verb == "lead") && name != "":
		return p.Order(ctx, s, game.PartyOrder{Verb: game.PartyVerb(verb), Name: name})
	default:
		return command.ErrUsage
	}
}

// Invite asks a player into the party that from leads or would found. If they have asked first, it accepts.
func (p *Parties) Invite(ctx context.Context, from *session.Session, name string) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	to, err := p.Invitations.Addressee(ctx, from, name)
	if err != nil {
		return err
	}
	own, err := p.Store.PartyOf(ctx, from.Account.ID)
	if err != nil {
		return err
	}
	if _, asked := p.Invitations.Asker(game.ActivityParty, to.Name, from); asked && own.ID == 0 {
		return p.join(ctx, from, to)
	}
	theirs, err := p.Store.PartyOf(ctx, to.ID)
	switch size := p.Tuning().PartySize; {
	case err != nil:
		return err
	case own.ID != 0 && own.Leader != from.Account.ID:
		return notice.NotLeader(leaderOf(own).Name)
	case theirs.ID != 0:
		return notice.HasAParty(to.Name)
	case len(own.Members) >= size:
		return notice.PartyFull(size)
	}
	return p.Invitations.Ask(ctx, game.ActivityParty, from, to)
}

// Reply answers the named player's invitation, or with no name the latest. One
// that cannot be taken up just now stays open.
func (p *Parties) Reply(ctx context.Context, s *session.Session, from string, accept bool) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	asker, err := p.Invitations.Answer(game.ActivityParty, from, s, accept)
	if err != nil || !accept {
		return err
	}
	return p.join(ctx, s, asker)
}

// join needs changing.
func (p *Parties) join(ctx context.Context, s *session.Session, asker store.Person) error {
	_, after, err := p.change(ctx, asker.ID, func(party *store.Party) error {
		if party.ID == 0 {
			party.Leader, party.Members = asker.ID, []store.Person{asker}
		}
		own, err := p.Store.PartyOf(ctx, s.Account.ID)
		switch size := p.Tuning().PartySize; {
		case err != nil:
			return err
		case own.ID != 0:
			return notice.InPartyAlready
		case party.Leader != asker.ID:
			return notice.InvitationGone
		case len(party.Members) >= size:
			return notice.PartyFull(size)
		}
		party.Members = append(party.Members, s.Account.Person())
		return nil
	})
	if err != nil {
		return err
	}
	p.Invitations.Settle(game.ActivityParty, asker.Name, s.Account.Name)
	p.cancelInvitations(s.Account.Name)
	p.tell(after, s.Account.Person(), notice.YouJoinedParty(asker.Name), notice.JoinedParty(s.Account.Name))
	s.Queue(&game.Regroup{})
	return nil
}

// Order leaves, removes a member or passes the lead.
func (p *Parties) Order(ctx context.Context, s *session.Session, order game.PartyOrder) error {
	if err := command.CheckLine(order.Name); err != nil {
		return err
	}
	p.changing.Lock()
	defer p.changing.Unlock()
	switch order.Verb {
	case game.PartyLeave:
		return p.leave(ctx, s)
	case game.PartyKick:
		return p.kick(ctx, s, order.Name)
	case game.PartyLead:
		return p.passLead(ctx, s, order.Name)
	default:
		return notice.UnknownPartyOrder
	}
}

func (p *Parties) leave(ctx context.Context, s *session.Session) error {
	before, after, err := p.change(ctx, s.Account.ID, func(party *store.Party) error {
		if party.ID == 0 {
			return notice.NoParty
		}
		p.remove(party, s.Account.ID)
		return nil
	})
	if err != nil {
		return err
	}
	p.cancelInvitations(s.Account.Name)
	p.tell(before, s.Account.Person(), notice.YouLeftParty, notice.LeftParty(s.Account.Name))
	p.tellWhatFollows(before, after, s.Account.ID)
	return nil
}

func (p *Parties) kick(ctx context.Context, leader *session.Session, name string) error {
	var member store.Person
	before, after, err := p.change(ctx, leader.Account.ID, func(party *store.Party) (err error) {
		if member, err = ledMember(*party, leader, name, notice.KickSelf); err == nil {
			p.remove(party, member.ID)
		}
		return err
	})
	if err != nil {
		return err
	}
	p.tell(before, member, notice.YouWereRemoved(leader.Account.Name), notice.RemovedFromParty(member.Name))
	p.tellWhatFollows(before, after, member.ID)
	return nil
}

func (p *Parties) passLead(ctx context.Context, leader *session.Session, name string) error {
	_, after, err := p.change(ctx, leader.Account.ID, func(party *store.Party) error {
		member, err := ledMember(*party, leader, name, notice.LeadingAlready)
		if err != nil {
			return err
		}
		if !p.Online.Has(member.Name) {
			return notice.NotOnline(member.Name)
		}
		party.Leader = member.ID
		return nil
	})
	if err != nil {
		return err
	}
	p.cancelInvitations(leader.Account.Name)
	p.tellLeader(after)
	return nil
}

// ledMember returns the named member of a party that s leads. ifSelf refuses their own name.
func ledMember(party store.Party, s *session.Session, name string, ifSelf error) (store.Person, error) {
	switch member, found := social.Find(party.Members, name); {
	case party.ID == 0:
		return member, notice.NoParty
	case party.Leader != s.Account.ID:
		return member, notice.NotLeader(leaderOf(party).Name)
	case !found:
		return member, notice.NotInYourParty(name)
	case member.ID == s.Account.ID:
		return member, ifSelf
	default:
		return member, nil
	}
}

// remove takes a member out. A party of one ends, led by its last member. One with no leader is led
// by whoever has been in it longest, of those online if there are any.
func (p *Parties) remove(party *store.Party, id store.AccountID) {
	party.Members = without(party.Members, id)
	switch online := p.online(*party); {
	case len(party.Members) < 2:
		party.Leader, party.Members = party.Members[0].ID, nil
	case party.Leader != id:
	case len(online) > 0:
		party.Leader = online[0].ID
	default:
		party.Leader = party.Members[0].ID
	}
}

// change needs changing. It stores what edit makes of an account's party, which
// may be the zero Party, and publishes that. edit may run again, on a newer revision.
func (p *Parties) change(ctx context.Context, of store.AccountID, edit func(*store.Party) error) (before, after store.Party, err error) {
	for range attempts {
		if before, err = p.Store.PartyOf(ctx, of); err != nil {
			return before, after, err
		}
		after = before
		after.Members = slices.Clone(before.Members)
		if err := edit(&after); err != nil {
			return before, after, err
		}
		switch saved, err := p.Store.SaveParty(ctx, after); {
		case err == nil:
			p.publish(before, saved)
			return before, saved, nil
		case !errors.Is(err, store.ErrStaleParty):
			// It may have been stored all the same, so everybody in it is read again.
			p.changes.All(revision{Before: store.Party{Members: slices.Concat(before.Members, after.Members)}})
			return before, after, err
		}
	}
	return before, after, notice.PartyBusy
}

// cancelInvitations is for a player who no longer leads the party that they have invited others to.
func (p *Parties) cancelInvitations(from string) {
	p.Invitations.Cancel(func(r consent.Request) bool { return r.Activity == game.ActivityParty && r.From == from })
}

// tell gives one member a notice of their own, and the others another.
func (p *Parties) tell(party store.Party, member store.Person, own, others *notice.Notice) {
	p.Online.TellNamed(member.Name, own)
	for _, other := range without(party.Members, member.ID) {
		p.Online.TellNamed(other.Name, others)
	}
}

func (p *Parties) tellLeader(party store.Party) {
	leader := leaderOf(party)
	p.tell(party, leader, notice.YouLeadParty, notice.LeadsParty(leader.Name))
}

// tellWhatFollows tells those who stay what a member's going has done to the party.
func (p *Parties) tellWhatFollows(before, after store.Party, gone store.AccountID) {
	if len(after.Members) == 0 {
		p.Online.TellNamed(without(before.Members, gone)[0].Name, notice.PartyEnded)
	} else if after.Leader != before.Leader {
		p.tellLeader(after)
	}
}
