package account_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"golang.org/x/crypto/argon2"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	composed   = "caf\u00e9 cr\u00e8me"
	decomposed = "cafe\u0301 cre\u0300me"
	mixed      = "caf\u00e9 cre\u0300me"
)

func (f *fixture) logInWith(password string) error {
	_, err := f.Login(f.t.Context(), account.Credentials{Name: "Ash", Password: password, From: loopback})
	return err
}

func TestAPasswordIsTheSameInEveryUnicodeForm(t *testing.T) {
	f := newFixture(t)
	ash, err := f.Add(t.Context(), "Ash", mixed, protocol.RolePlayer)
	must(t, err)
	for _, typed := range []string{composed, decomposed, mixed} {
		must(t, f.logInWith(typed))
	}
	wantCause(t, f.logInWith("cafe creme"), protocol.CauseWrongPassword)

	must(t, f.SetPassword(t.Context(), ash.ID, strings.Repeat("e\u0301", account.MaxPassword/2)))
	must(t, f.logInWith(strings.Repeat("\u00e9", account.MaxPassword/2)))
}

func TestAHashOfThePasswordAsItWasTypedStillMatches(t *testing.T) {
	f := newFixture(t)
	ash := f.mustRegister("Ash").Account
	for hashed, typings := range map[string][]string{
		composed:   {composed, decomposed, mixed},
		decomposed: {composed, decomposed, mixed},
		mixed:      {mixed},
		"caf\xe9":  {"caf\xe9"},
	} {
		salt, encode := []byte("sixteen bytes ok"), base64.RawStdEncoding.EncodeToString
		hash := "$argon2id$v=19$m=8,t=1,p=1$" + encode(salt) + "$" + encode(argon2.IDKey([]byte(hashed), salt, 1, 8, 1, 32))
		must(t, f.db.SetPassword(t.Context(), ash.ID, hash))
		for _, typed := range typings {
			if err := f.logInWith(typed); err != nil {
				t.Errorf("%+q against the hash of %+q: %v", typed, hashed, err)
			}
		}
		wantCause(t, f.logInWith("caf\u00e8 cr\u00e8me"), protocol.CauseWrongPassword)
	}
}
