package account_test

import (
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

const day = 24 * time.Hour

var loopback = peer.Peer{Addr: netip.MustParseAddr("127.0.0.1")}

type fixture struct {
	*account.Service
	t   *testing.T
	db  store.Store
	now time.Time
}

func newFixture(t *testing.T) *fixture {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
	must(t, err)
	t.Cleanup(func() { db.Close() })
	f := &fixture{t: t, db: db, now: time.Unix(1_800_000_000, 0)}
	f.Service = account.New(db, func() time.Time { return f.now })
	return f
}

func credentials(name string) account.Credentials {
	return account.Credentials{Name: name, Password: "pw", From: loopback}
}

func withCode(name, code string) account.Credentials {
	c := credentials(name)
	c.AdminCode = code
	return c
}

func (f *fixture) register(c account.Credentials) (account.Grant, error) {
	attempt, err := f.BeginRegister(f.t.Context(), c, func(string) (store.Save, error) { return store.Save{Document: []byte("{}")}, nil })
	if err != nil {
		return account.Grant{}, err
	}
	return attempt(f.t.Context())
}

func (f *fixture) mustRegister(name string) account.Grant {
	f.t.Helper()
	grant, err := f.register(credentials(name))
	must(f.t, err)
	return grant
}

func (f *fixture) resume(grant account.Grant) error {
	_, err := f.Resume(f.t.Context(), grant.Token, loopback)
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantCause(t *testing.T, err error, want protocol.Cause) {
	t.Helper()
	if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Cause != want {
		t.Errorf("got %v, want a refusal with the cause %s", err, want)
	}
}

func TestPasswordsAreStoredAsSaltedArgon2id(t *testing.T) {
	f := newFixture(t)
	ash, bea := f.mustRegister("Ash").Account, f.mustRegister("Bea").Account
	if !strings.HasPrefix(ash.PasswordHash, "$argon2id$v=19$m=19456,t=2,p=1$") || ash.PasswordHash == bea.PasswordHash {
		t.Errorf("one password gave %q and %q", ash.PasswordHash, bea.PasswordHash)
	}
	for _, bad := range []string{"", strings.Repeat("x", 257)} {
		wantCause(t, f.SetPassword(t.Context(), ash.ID, bad), protocol.CauseInvalid)
	}
	must(t, f.SetPassword(t.Context(), ash.ID, strings.Repeat("x", 256)))
}

func TestADamagedHashLetsNobodyIn(t *testing.T) {
	f := newFixture(t)
	ash := f.mustRegister("Ash").Account
	for _, hash := range []string{"", "pw", "$argon2id$v=19$m=8,t=0,p=0$AAAA$AAAA", "$argon2id$v=19$m=8,t=1,p=1$AAAA$"} {
		must(t, f.db.SetPassword(t.Context(), ash.ID, hash))
		if _, err := f.Login(t.Context(), credentials("Ash")); err == nil {
			t.Errorf("logged in against the hash %q", hash)
		}
	}
}

func TestATokenLastsThirtyDaysFromItsLastUse(t *testing.T) {
	f := newFixture(t)
	grant := f.mustRegister("Ash")
	for range 2 {
		f.now = f.now.Add(29 * day)
		must(t, f.resume(grant))
	}
	f.now = f.now.Add(30 * day)
	wantCause(t, f.resume(grant), protocol.CauseBadToken)
}

func TestLoggingOutEndsOneTokenAndANewPasswordEndsAll(t *testing.T) {
	f := newFixture(t)
	laptop := f.mustRegister("Ash")
	desktop, err := f.Login(t.Context(), credentials("Ash"))
	must(t, err)

	must(t, f.Logout(t.Context(), laptop.Token))
	wantCause(t, f.resume(laptop), protocol.CauseBadToken)
	must(t, f.resume(desktop))

	must(t, f.SetPassword(t.Context(), desktop.Account.ID, "new"))
	wantCause(t, f.resume(desktop), protocol.CauseBadToken)
	_, err = f.Login(t.Context(), credentials("Ash"))
	wantCause(t, err, protocol.CauseWrongPassword)
}

func TestAttemptsAreLimitedByNameAndByAddress(t *testing.T) {
	f := newFixture(t)
	try := func(name, from string) error {
		_, err := f.Login(t.Context(), account.Credentials{Name: name, From: peer.Peer{Addr: netip.MustParseAddr(from)}})
		return err
	}
	for i := range 10 {
		wantCause(t, try("Ash", fmt.Sprint("192.0.2.", i)), protocol.CauseUnknownName)
	}
	wantCause(t, try("ASH", "192.0.2.99"), protocol.CauseBusy)

	for i := range 30 {
		wantCause(t, try(fmt.Sprint("Name", i), fmt.Sprint("2001:db8::", i)), protocol.CauseUnknownName)
	}
	wantCause(t, try("Bea", "2001:db8::ffff"), protocol.CauseBusy)

	for range 50 {
		wantCause(t, try("Ash", "::1"), protocol.CauseUnknownName)
	}
	f.now = f.now.Add(time.Minute)
	wantCause(t, try("Ash", "2001:db8::1"), protocol.CauseUnknownName)
}

func TestTheAdminCodeMakesOneAdminHoweverManyRaceForIt(t *testing.T) {
	f := newFixture(t)
	code, err := f.OfferAdminCode(t.Context())
	must(t, err)
	_, err = f.register(withCode("Guess", "WRONG"))
	wantCause(t, err, protocol.CauseInvalid)

	var admins atomic.Int32
	var racers sync.WaitGroup
	for _, name := range []string{"Ash", "Bea", "Cal"} {
		racers.Go(func() {
			if grant, err := f.register(withCode(name, code)); err != nil {
				wantCause(t, err, protocol.CauseInvalid)
			} else if grant.Account.Role == protocol.RoleAdmin {
				admins.Add(1)
			}
		})
	}
	racers.Wait()
	all, err := f.db.AllAccounts(t.Context())
	must(t, err)
	if admins.Load() != 1 || len(all) != 1 {
		t.Errorf("%d admins and %d accounts, want one", admins.Load(), len(all))
	}
	if again, _ := f.OfferAdminCode(t.Context()); again != "" {
		t.Error("a new code is offered although there is an admin")
	}
}

func TestTheAdminCodeWorksAtLogInAndOutlivesAWrongPassword(t *testing.T) {
	f := newFixture(t)
	f.mustRegister("Ash")
	code, err := f.OfferAdminCode(t.Context())
	must(t, err)
	mistyped := withCode("Ash", code)
	mistyped.Password = "oops"
	_, err = f.Login(t.Context(), mistyped)
	wantCause(t, err, protocol.CauseWrongPassword)

	for _, c := range []account.Credentials{withCode("Ash", code), withCode("Ash", code), credentials("Ash")} {
		if grant, err := f.Login(t.Context(), c); err != nil || grant.Account.Role != protocol.RoleAdmin {
			t.Errorf("logged in with the role %q, %v", grant.Account.Role, err)
		}
	}
}

func TestTheAdminCodeDiesWhenTheHostAddsAnAdmin(t *testing.T) {
	f := newFixture(t)
	f.mustRegister("Ash")
	code, err := f.OfferAdminCode(t.Context())
	must(t, err)
	_, err = account.New(f.db, time.Now).Add(t.Context(), "Host", "pw", protocol.RoleAdmin)
	must(t, err)
	_, err = f.Login(t.Context(), withCode("Ash", code))
	wantCause(t, err, protocol.CauseInvalid)
}
