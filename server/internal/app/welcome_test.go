package app_test

import (
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheWelcomeIsNotRepeatedToAPlayerWhoReconnects(t *testing.T) {
	t.Parallel()
	const welcome = "Mind the goats."
	s := start(t)
	ash := s.join(registration("Ash"))
	ash.hear(welcome)
	ash = s.join(&protocol.Resume{Token: ash.welcome.Token})
	if ash.say("back again"); ash.heard(welcome) {
		t.Errorf("after resuming: %v", ash.lines)
	}
	s.join(login("Ash")).hear(welcome)
}
