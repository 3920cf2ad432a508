package app_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// onLine has a map call fault before it handles a line of chat.
func onLine(text string, fault func()) func(*app.Config) {
	return func(c *app.Config) {
		c.BeforeCommand = func(m protocol.Message) {
			if say, ok := m.(*protocol.Say); ok && say.Text == text {
				fault()
			}
		}
	}
}

func TestAPanicOnAMapDropsOnlyItsPlayerAndKeepsTheirLastSave(t *testing.T) {
	t.Parallel()
	s := start(t, onLine("boom", func() { panic("injected") }))
	ada, ash := s.joinAsAdmin("Ada"), s.join(registration("Ash"))
	ada.say("/set gold 111")
	logOut(ada)
	ada = s.join(login("Ada"))
	ada.send(&protocol.Say{Text: "/set gold 222"}, &protocol.Say{Text: "boom"}, &protocol.Say{Text: "/world after"})
	ada.wantGoodbye(protocol.CauseServerError, "last save")

	ash.answers("/who", "Online (1): Ash.")
	wantText(t, s.log.String(), "panic=injected", "name=Ada", "runCommands")
	wantText(t, s.get("metrics", "identity").body, "wildbond_panics_total 1\n")
	testutil.Equal(t, s.join(login("Ada")).status.Gold, 111, "the last save")
}

// panicky is a database whose changes to passwords and layouts panic.
type panicky struct{ store.Store }

func (panicky) ReplacePassword(context.Context, store.Account, string) error { panic("injected") }
func (panicky) DeleteLayout(context.Context, store.AccountID, string) error  { panic("injected") }

func TestAPanicInTheGatewayDropsOnlyItsConnection(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.WrapStore = func(db store.Store) store.Store { return panicky{db} } })
	ada, ash := s.joinAsAdmin("Ada"), s.join(registration("Ash"))
	ada.say("/set gold 111")
	for _, m := range []protocol.Message{&protocol.ChangePassword{Old: "pw", New: "other"}, &protocol.DeleteLayout{Name: "Mine"}} {
		ada.send(m)
		ada.wantGoodbye(protocol.CauseServerError)
		ada = s.join(login("Ada"))
		testutil.Equal(t, ada.status.Gold, 111, m)
	}
	ash.sync()
	wantText(t, s.log.String(), "panic=injected", "changePassword", "carryOut")
	s.awaitPage("healthz", http.StatusOK, "ok")
}
