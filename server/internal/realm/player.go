package realm

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Player is a session as its connection uses it, from one goroutine.
type Player struct {
	*session.Session
	realm *Realm
	// waiting counts the slow commands under way, and answered is closed once the last has been.
	waiting  atomic.Int32
	answered chan struct{}
}

// Open gives an account's place to client, and loads its character. It ends any
// earlier session and waits, until ctx ends, for that one's last save.
func (r *Realm) Open(ctx context.Context, account store.Account, client session.Client) (*Player, error) {
	if !r.held() {
		return nil, store.ErrUnavailable
	}
	s, err := r.sessions.Open(ctx, account, client)
	if err != nil {
		return nil, err
	}
	return &Player{Session: s, realm: r}, nil
}

// NeedsCharacter reports whether CreateCharacter must come before Enter.
func (p *Player) NeedsCharacter() bool {
	_, exists := p.Character()
	return !exists
}

// CreateCharacter stores the account's first character.
func (p *Player) CreateCharacter(ctx context.Context, class formula.Class, chosen content.Appearance) error {
	save, err := p.realm.FirstSaveAs(p.Account.Name, class, chosen)
	if err != nil {
		return err
	}
	return p.Session.CreateCharacter(ctx, save)
}

// Welcome shows the player the world's welcome. Call it before Enter.
func (p *Player) Welcome() {
	if written := p.realm.Catalog().World.Welcome; written != "" {
		p.Tell(notice.Authored(notice.Prose(written)).Line())
	}
}

// Enter puts the character into the world. Call it once, and only with a character.
func (p *Player) Enter() {
	if !p.Session.Enter() {
		return
	}
	p.realm.online.Add(p.Session)
	p.realm.countdown.Warn(p.Session)
	if err := p.realm.rejoin(p.Session); err != nil {
		// Without their party they would be put in the wrong instance.
		p.realm.logFault(err)
		cause := protocol.CauseServerError
		if errors.Is(err, store.ErrUnavailable) {
			cause = protocol.CauseBusy
		}
		p.Dismiss(cause, "The server could not read its database. Try again in a moment.")
		p.Leave()
		return
	}
	p.realm.logFault(p.realm.reports.Greet(p.realm.alive, p.Session))
	p.realm.letters.Enter(p.realm.alive, p.Session)
	p.realm.zones.Send(p.Session)
}
