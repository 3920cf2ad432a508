package realm_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// disk is a real store whose commits can be made to fail.
type disk struct {
	store.Store
	full atomic.Bool
}

func (d *disk) WriteCommits(ctx context.Context, commits []store.Commit) ([]store.Outcome, error) {
	if d.full.Load() {
		return nil, errors.New("disk full")
	}
	return d.Store.WriteCommits(ctx, commits)
}

// answer types a line, and returns all that the player is told in the next ten seconds.
func (p *player) answer(line string) (told []protocol.Message) {
	p.locked(func() { p.told = nil })
	p.Command(&protocol.Say{Text: line})
	time.Sleep(10 * time.Second)
	p.locked(func() { told = p.told })
	return told
}

func (w world) stored(p *player) string {
	save, err := w.db.Character(w.t.Context(), p.id)
	must(w.t, err)
	return string(save.Document)
}

func TestASupersededCommitReleasesNoNewsAndEndsItsSession(t *testing.T) {
	inWorld(t, func(w world) {
		ash, bea := w.join("Ash"), w.join("Bea")
		time.Sleep(time.Second)
		_, _, err := w.db.Claim(w.t.Context(), ash.id, "another node")
		must(w.t, err)
		before := w.stored(ash)

		if told := ash.answer("/load item hare_charm"); len(told) > 0 || ash.dismissal() != protocol.CauseReplaced {
			w.t.Errorf("Ash was told %v, and dismissed with %q", told, ash.dismissal())
		}
		<-ash.Ended()
		if w.stored(ash) != before {
			w.t.Errorf("the save has changed to %s", w.stored(ash))
		}
		if told := bea.answer("/load item hare_charm"); len(told) != 2 || !strings.Contains(w.stored(bea), "hare_charm") {
			w.t.Errorf("Bea was told %v, want a line and a bag", told)
		}
	})
}

func TestThePlayerEntersTheNextMapOnlyOnceThePortalIsStored(t *testing.T) {
	enters := func(m protocol.Message) bool { _, ok := m.(*protocol.Enter); return ok }
	inWorld(t, func(w world) {
		ash := w.join("Ash")
		time.Sleep(time.Second)
		w.db.full.Store(true)
		if slices.ContainsFunc(ash.answer("/goto wood_edge"), enters) {
			w.t.Error("Ash has entered the wood unsaved")
		}
		w.db.full.Store(false)
		if !slices.ContainsFunc(ash.answer("/look"), enters) || !strings.Contains(w.stored(ash), `"map":"whisperwood"`) {
			w.t.Errorf("Ash has not entered the wood, and is stored as %s", w.stored(ash))
		}
	})
}
