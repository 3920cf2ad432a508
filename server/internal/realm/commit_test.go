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
		if told := bea.answer("/load item hare_charm"); len(told) != 3 || !strings.Contains(w.stored(bea), "hare_charm") {
			w.t.Errorf("Bea was told %v, want a line, news of the field guide and a bag", told)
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

func TestALetterOutlivesASupersededCommitAtEitherEnd(t *testing.T) {
	inWorld(t, func(w world) {
		ash, bea, cal := w.join("ash"), w.join("bea"), w.join("cal")
		for _, p := range []*player{ash, cal} {
			p.answer("/load item hare_charm")
		}
		for _, taken := range []*player{bea, cal} {
			_, _, err := w.db.Claim(w.t.Context(), taken.id, "another node")
			must(w.t, err)
		}
		cal.Command(&protocol.Say{Text: "/mail item bea hare_charm"})
		ash.answer("/mail item bea hare_charm")

		waiting, err := w.db.LettersTo(w.t.Context(), bea.id)
		must(w.t, err)
		holds := func(p *player) bool { return strings.Contains(w.stored(p), "hare_charm") }
		if len(waiting) != 1 || holds(ash) || holds(bea) || !holds(cal) || bea.dismissal() != protocol.CauseReplaced {
			w.t.Errorf("%d letters wait; ash, bea and cal hold a charm: %t, %t, %t", len(waiting), holds(ash), holds(bea), holds(cal))
		}
	})
}

func TestACommitThatWouldDoubleAPetEndsOnlyItsOwnSession(t *testing.T) {
	inWorld(t, func(w world) {
		ash, bea := w.join("ash"), w.join("bea")
		ash.answer("/load item hare_charm")
		c, _ := ash.Character()
		claim, save, err := w.db.Claim(w.t.Context(), bea.id, "a faulty node")
		must(w.t, err)
		// Cal is sent a letter that names no pet, and yet holds Ash's.
		forged := `{"id":"x","from":"cal","holds":{"item":"hare_charm","count":1,"pet":{"id":"` + string(c.Pets()[0]) + `","level":1}}}`
		cal := w.join("cal")
		_, err = w.db.WriteCommits(w.t.Context(), []store.Commit{{{
			Claim: claim, Revision: save.Revision, Document: save.Document, Sent: []store.Letter{{ID: "x", To: cal.id, Document: []byte(forged)}},
		}}})
		must(w.t, err)
		time.Sleep(15 * time.Second)
		if cal.dismissal() != protocol.CauseServerError || strings.Contains(w.stored(cal), "hare_charm") {
			w.t.Errorf("Cal was dismissed with %q, and is stored as %s", cal.dismissal(), w.stored(cal))
		}
		if ash.answer("/use hare_charm"); ash.dismissal() != "" || strings.Contains(w.stored(ash), "hare_charm") {
			w.t.Errorf("Ash's next commit has not been stored: %s", w.stored(ash))
		}
	})
}

func TestASupersededTradeLeavesBothWithWhatTheyHad(t *testing.T) {
	inWorld(t, func(w world) {
		ash, bea := w.join("ash"), w.join("bea")
		for _, line := range []string{"/load item hare_charm", "/trade bea"} {
			ash.answer(line)
		}
		bea.answer("/trade ash")
		ash.answer("/trade add hare_charm")
		ash.answer("/trade accept")

		// The trade and a periodic save of each wait together, and then Ash is claimed elsewhere.
		w.db.full.Store(true)
		bea.answer("/trade accept")
		time.Sleep(30 * time.Second)
		if c, _ := bea.Character(); len(c.Pets()) != 1 {
			w.t.Fatal("the trade was not made")
		}
		_, _, err := w.db.Claim(w.t.Context(), ash.id, "another node")
		must(w.t, err)
		w.db.full.Store(false)
		<-bea.Ended()
		if holds := func(p *player) bool { return strings.Contains(w.stored(p), "hare_charm") }; !holds(ash) || holds(bea) {
			w.t.Errorf("ash and bea hold the charm: %t, %t", holds(ash), holds(bea))
		}
	})
}
