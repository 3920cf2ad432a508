package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/overheard"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Interrupted is the Goodbye for a fault between nodes. Its cause makes a client come back by itself.
var Interrupted = protocol.Goodbye{Cause: protocol.CauseBusy, Text: "The part of the server that you were playing on cannot be reached just now."}

// Home is the node that holds a guest's connection. No method may block.
type Home interface {
	Client
	Report(game.Member)
	// Return takes back a guest who has left their zone and been stored. seat is
	// the instance that they were in, or have asked for.
	Return(seat game.Place)
}

// Ticket lets another node take over a character.
type Ticket struct {
	Person store.Person
	Key    string
	Role   protocol.Role
	Packed bool
	// Claim is the one to succeed, and Content what the client has been told of.
	Claim   store.Claim
	Content content.Hash
	Standing
}

// Standing is what a zone knows of a player besides their character.
type Standing struct {
	Party      Party
	MutedUntil time.Time
}

// Equal reports whether nothing has changed.
func (a Standing) Equal(b Standing) bool {
	return a.Party.ID == b.Party.ID && a.Party.Outlasted == b.Party.Outlasted && slices.Equal(a.Party.Others, b.Party.Others) && a.MutedUntil.Equal(b.MutedUntil)
}

// Parting is a character as a guest gives it back.
type Parting struct {
	Claim     store.Claim
	Document  []byte
	Overheard []overheard.Line
	Content   content.Hash
}

// Ticket is for a session that is in no zone, and has no commit under way.
func (s *Session) Ticket() Ticket {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Ticket{
		Person: s.Account.Person(), Key: s.Account.Key, Role: s.Account.Role, Packed: s.Packed,
		Claim: s.claim, Content: s.content, Standing: Standing{s.inbox.Party, s.mutedUntil},
	}
}

// Lend notes that another node has taken the Ticket up.
func (s *Session) Lend() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lent = true
	s.inbox.Commands = s.withUnanswered(s.inbox.Commands)
}

// withUnanswered needs mu. It puts first the Sync that the last zone has left unanswered, which no document holds.
func (s *Session) withUnanswered(commands []protocol.Message) []protocol.Message {
	if sync := s.character.Unanswered(); sync != nil {
		return slices.Insert(commands, 0, protocol.Message(sync))
	}
	return commands
}

// Lent reports whether the character is on another node, so that Character is out of date.
func (s *Session) Lent() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lent
}

// OverheardHere returns the lines that this node has, and whether a guest elsewhere has the later ones.
func (s *Session) OverheardHere() (lines []overheard.Line, lent bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Overheard.Lines(), s.lent
}

// TakeBack ends a loan. unread is what the guest had not taken, which goes ahead of all that has come since.
func (s *Session) TakeBack(parting Parting, unread Inbox) error {
	s.mu.Lock()
	s.lent, s.content = false, parting.Content
	s.Overheard.Add(parting.Overheard...)
	s.inbox.Commands, s.inbox.News = append(unread.Commands, s.inbox.Commands...), append(unread.News, s.inbox.News...)
	s.mu.Unlock()
	return s.load(parting.Claim, parting.Document)
}

// Owns reports whether this node has the claim, which a zone here needs.
func (s *Session) Owns() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.claim.Owner == s.registry.config.Owner
}

// Reclaim brings the claim back to this node.
func (s *Session) Reclaim(ctx context.Context) error {
	if s.Owns() {
		return nil
	}
	return s.takeOver(ctx, s.Ticket().Claim)
}

// takeOver is a handover: one transaction, which fails if anybody has claimed the character since from.
func (s *Session) takeOver(ctx context.Context, from store.Claim) error {
	err := s.succeed(ctx, from)
	if errors.Is(err, store.ErrStaleClaim) && s.registry.replaced(ctx, from) {
		return errReplaced
	}
	return err
}

// replaced reports whether a later log-in has ended a claim. Expelling its node ends one too.
func (r *Registry) replaced(ctx context.Context, claim store.Claim) bool {
	holder, err := r.config.Store.Holder(ctx, claim.Account)
	return err == nil && holder != claim && holder.Owner != ""
}

// Host opens a guest's session, which has entered the world.
func (r *Registry) Host(ctx context.Context, t Ticket, home Home) (*Session, error) {
	s := &Session{
		Account: store.Account{ID: t.Person.ID, Name: t.Person.Name, Key: t.Key, Role: t.Role},
		Client:  home, Home: home, Packed: t.Packed, registry: r, released: make(chan struct{}), content: t.Content,
	}
	s.SetStanding(t.Standing)
	// It is listed before it claims, so that a log-in which finds the claim finds it too.
	for earlier := r.addGuest(s); earlier != nil; earlier = r.addGuest(s) {
		if r.replaced(ctx, t.Claim) {
			return nil, errReplaced
		} else if err := earlier.await(ctx); err != nil {
			return nil, err
		}
	}
	if err := s.takeOver(ctx, t.Claim); err != nil {
		s.Close()
		return nil, err
	}
	if !s.Enter() {
		return nil, errReplaced
	}
	return s, nil
}

// addGuest lists s, or returns the guest that is in the way.
func (r *Registry) addGuest(s *Session) (earlier *Session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if earlier = r.guests[s.Account.ID]; earlier == nil {
		r.guests[s.Account.ID] = s
	}
	return earlier
}

// Guest returns nil unless an account plays here through another node.
func (r *Registry) Guest(id store.AccountID) *Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.guests[id]
}

// SetStanding passes on to a guest what their home has been told.
func (s *Session) SetStanding(now Standing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inbox.Party, s.mutedUntil = now.Party, now.MutedUntil
}

// Part ends a guest who has been returned, and gives back the character and what they had not taken.
func (s *Session) Part() (parting Parting, unread Inbox) {
	s.Take(&unread)
	s.mu.Lock()
	parting = Parting{s.claim, s.character.JSON(), s.Overheard.Lines(), s.content}
	unread.Commands = s.withUnanswered(unread.Commands)
	s.mu.Unlock()
	s.Leave()
	return parting, unread
}

// Oust ends an account's guest here for a log-in that has found a claim, and waits for its
// last commit. With own set it does the same to the account's own session.
func (r *Registry) Oust(ctx context.Context, found store.Claim, own bool) error {
	r.mu.Lock()
	s, guest := r.sessions[found.Account], r.guests[found.Account]
	r.mu.Unlock()
	if err := guest.yield(ctx, found); err != nil || !own {
		return err
	}
	return s.yield(ctx, found)
}

// yield spares a session with a newer claim, since the log-in may have given up
// long ago. One that has not will find that claim, and ask again. s may be nil.
func (s *Session) yield(ctx context.Context, found store.Claim) error {
	if s == nil || s.Ticket().Claim.Epoch > found.Epoch {
		return nil
	}
	return s.replace(ctx)
}

// Everybody returns the sessions and the guests, in no order.
func (r *Registry) Everybody() (all []*Session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, sessions := range []map[store.AccountID]*Session{r.sessions, r.guests} {
		for _, s := range sessions {
			all = append(all, s)
		}
	}
	return all
}

// GoodbyeFor returns a refusal as it is worded, and Interrupted for any other error.
func GoodbyeFor(err error) protocol.Goodbye {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return protocol.Goodbye(*refused)
	}
	return Interrupted
}

// Fail dismisses the session with GoodbyeFor(err).
func (s *Session) Fail(err error) {
	s.Client.Dismiss(GoodbyeFor(err))
	s.Close()
}
