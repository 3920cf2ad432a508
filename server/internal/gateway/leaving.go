package gateway

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// A download is queued a part at a time, as the socket takes it, so that the game's frames pass between.
	dataPartBytes = 32 << 10
	dataPartWait  = 5 * time.Millisecond
)

// accountDesk answers one visitor's requests for their data or their deletion, one at a
// time and beside the reader, since either may take long.
type accountDesk struct {
	visitor *visitor
	busy    atomic.Bool
	worker  sync.WaitGroup
}

// take reports whether m was such a request.
func (d *accountDesk) take(m protocol.Message) bool {
	switch m := m.(type) {
	case *protocol.RequestData:
		d.start(m.Password, d.sendData, func(why string) protocol.Message { return &protocol.DataPart{Refusal: why} })
	case *protocol.DeleteAccount:
		d.start(m.Password, d.deleteAccount, func(why string) protocol.Message { return &protocol.AccountKept{Refusal: why} })
	default:
		return false
	}
	return true
}

// start runs do if the password is right. do returns the last message of its answer.
func (d *accountDesk) start(password string, do func(store.Account) (protocol.Message, error), refuse func(why string) protocol.Message) {
	v := d.visitor
	if d.busy.Swap(true) {
		v.send(refuse("The server is still busy with your last request."))
		return
	}
	present := account.Credentials{Name: v.grant.Account.Name, Password: password, From: v.from}
	d.worker.Go(func() {
		defer v.survive()
		ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
		defer cancel()
		var answer protocol.Message
		found, err := v.gateway.Accounts.Confirm(ctx, v.session.Account.ID, present)
		if err == nil {
			answer, err = do(found)
		}
		if refused, ok := errors.AsType[*refusal.Error](err); ok {
			answer = refuse(refused.Text)
		} else if err != nil && v.alive.Err() == nil {
			v.gateway.Log.Error("an account could not be exported or deleted", "account", v.session.Account.ID, "error", err)
			answer = refuse("The server could not use its database. Try again in a moment.")
		}
		if d.busy.Store(false); answer != nil {
			v.send(answer)
		}
	})
}

func (d *accountDesk) sendData(a store.Account) (protocol.Message, error) {
	v := d.visitor
	file, err := v.gateway.Leaving.Export(v.alive, a.Person(), a)
	for len(file) > dataPartBytes && v.alive.Err() == nil {
		if v.Backlog() > 1 {
			time.Sleep(dataPartWait)
			continue
		}
		v.send(&protocol.DataPart{Bytes: file[:dataPartBytes], More: true})
		file = file[dataPartBytes:]
	}
	return &protocol.DataPart{Bytes: file}, err
}

// deleteAccount carries on if the player hangs up: they have asked for it.
func (d *accountDesk) deleteAccount(a store.Account) (protocol.Message, error) {
	v := d.visitor
	err := v.gateway.Leaving.Delete(v.gateway.closing, a.Person(), a)
	if err == nil {
		v.Dismiss(session.Deleted)
	}
	return nil, err
}
