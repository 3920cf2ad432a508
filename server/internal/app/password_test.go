package app_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
)

func (c *client) changePassword(old, wanted string) *protocol.PasswordChanged {
	c.t.Helper()
	c.send(&protocol.ChangePassword{Old: old, New: wanted})
	return await[*protocol.PasswordChanged](c)
}

func TestANewPasswordEndsEveryTokenButTheOneThatItGrants(t *testing.T) {
	t.Parallel()
	s := start(t)
	elsewhere := s.join(registration("Ash"))
	here := s.join(login("Ash"))
	answer := here.changePassword("pw", "clover & honey")
	if answer.Refusal != "" {
		t.Fatal(answer.Refusal)
	}
	here.sync()

	for _, token := range []string{elsewhere.welcome.Token, here.welcome.Token} {
		s.greeted(&protocol.Resume{Token: token}).wantRefused(protocol.CauseBadToken)
	}
	s.greeted(login("Ash")).wantRefused(protocol.CauseWrongPassword)
	s.join(&protocol.Resume{Token: answer.Token})
	s.join(&protocol.Login{Name: "Ash", Password: "clover & honey"})
}

func TestARefusedPasswordChangeLeavesEverythingAsItWas(t *testing.T) {
	s := start(t)
	s.greeted(&protocol.ChangePassword{Old: "pw", New: "new"}).wantRefused(protocol.CauseInvalid, "Log in")
	c := s.join(registration("Ash"))
	wantText(t, c.changePassword("guess", "new").Refusal, "old password is wrong")
	wantText(t, c.changePassword("pw", "").Refusal, "empty")
	wantText(t, c.changePassword("pw", strings.Repeat("x", 257)).Refusal, "longer than 256")
	s.join(&protocol.Resume{Token: c.welcome.Token})
	s.join(login("Ash"))
}

func TestLoggingOutAfterAPasswordChangeEndsTheNewToken(t *testing.T) {
	t.Parallel()
	s := start(t)
	c := s.join(registration("Ash"))
	token := c.changePassword("pw", "new").Token
	if token == "" {
		t.Fatal("no token was granted")
	}
	logOut(c)
	s.greeted(&protocol.Resume{Token: token}).wantRefused(protocol.CauseBadToken)
}
