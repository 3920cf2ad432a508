package account_test

import (
	"net/netip"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestGuessesAtTheOldPasswordCountAsLogInAttempts(t *testing.T) {
	f := newFixture(t)
	f.mustRegister("Ash")
	from := account.Credentials{Name: "Ash", Password: "guess", From: peer.Peer{Addr: netip.MustParseAddr("192.0.2.7")}}
	for range 10 {
		_, err := f.ChangePassword(t.Context(), from, "new", func(string) {})
		wantCause(t, err, protocol.CauseWrongPassword)
	}
	from.Password = "pw"
	_, err := f.ChangePassword(t.Context(), from, "new", func(string) {})
	wantCause(t, err, protocol.CauseBusy)
	_, err = f.Login(t.Context(), from)
	wantCause(t, err, protocol.CauseBusy)

	f.now = f.now.Add(time.Minute)
	_, err = f.ChangePassword(t.Context(), from, "new", func(string) {})
	must(t, err)
}

func TestAChangeThatIsUnderWayDoesNotUndoTheHostsReset(t *testing.T) {
	f := newFixture(t)
	ash := f.mustRegister("Ash").Account
	_, err := f.ChangePassword(t.Context(), credentials("Ash"), "the player's", func(string) {
		must(t, f.SetPassword(t.Context(), ash.ID, "the host's"))
	})
	wantCause(t, err, protocol.CauseWrongPassword)
	_, err = f.Login(t.Context(), account.Credentials{Name: "Ash", Password: "the host's", From: loopback})
	must(t, err)
}

func TestGuessesAtThePasswordForLeavingCountAsLogInAttempts(t *testing.T) {
	f := newFixture(t)
	ash := f.mustRegister("Ash").Account
	from := account.Credentials{Name: "Ash", Password: "guess", From: peer.Peer{Addr: netip.MustParseAddr("192.0.2.7")}}
	for range 10 {
		_, err := f.Confirm(t.Context(), ash.ID, from)
		wantCause(t, err, protocol.CauseWrongPassword)
	}
	from.Password = "pw"
	_, err := f.Confirm(t.Context(), ash.ID, from)
	wantCause(t, err, protocol.CauseBusy)
}
