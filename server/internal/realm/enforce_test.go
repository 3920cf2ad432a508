package realm_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
)

func (p *player) dismissal() protocol.Cause {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.goodbye
}

func TestOnlySomebodyElsesPasswordChangeEndsASession(t *testing.T) {
	inWorld(t, func(w world) {
		ash, bea := w.join("Ash"), w.join("Bea")
		ash.AllowPassword("Ash's own")
		time.Sleep(3 * time.Second) // a slow disk
		must(w.t, w.db.SetPassword(w.t.Context(), ash.id, "Ash's own"))
		must(w.t, w.db.SetRole(w.t.Context(), bea.id, protocol.RoleAdmin))
		time.Sleep(3 * time.Second)
		if cause := ash.dismissal(); cause != "" {
			w.t.Fatalf("Ash's own change ended the session with %s", cause)
		}

		must(w.t, w.db.SetPassword(w.t.Context(), ash.id, "the host's"))
		time.Sleep(3 * time.Second)
		if ash.dismissal() != protocol.CauseBadToken || bea.dismissal() != "" {
			w.t.Errorf("Ash was dismissed with %q, and Bea, who was only promoted, with %q", ash.dismissal(), bea.dismissal())
		}
	})
}
