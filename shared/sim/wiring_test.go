package sim

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

func newMeadow(t *testing.T, names ...string) (s *Sim, ids []protocol.ID) {
	catalog, _ := load.Catalog(resources.FS, nil, "")
	catalog.Loaders, catalog.Quests = nil, nil
	s = New(catalog, "meadow", 1)
	for _, name := range names {
		c, err := NewCharacter(catalog, name, formula.Mage)
		testutil.Must(t, err)
		ids = append(ids, s.Join(c, protocol.RolePlayer))
	}
	return s, ids
}

func TestEveryCommandOfTheTableIsCarriedOutAndNoOther(t *testing.T) {
	s, _ := newMeadow(t)
	var listed []string
	for _, c := range command.For(protocol.RoleAdmin) {
		if c.Runs != command.InClient {
			listed = append(listed, c.Name)
		}
	}
	slices.Sort(listed)
	testutil.Equal(t, slices.Sorted(maps.Keys(s.host.Commands)), listed)
}

// exchange is an intent of the test's own, which commits a player together with another.
type exchange struct {
	with   protocol.ID
	panics bool
}

func (*exchange) IsMessage() {}

func withExchanges(s *Sim) {
	feature.Intent(s.host, func(player *world.Entity, m *exchange) error {
		other := s.world.Entity(m.with)
		s.host.Commits.Together(player, other)
		s.world.Tell(player, notice.ReceivedGold(1))
		s.world.Tell(other, notice.ReceivedGold(1))
		if m.panics {
			panic("injected")
		}
		return nil
	})
}

// told counts the lines in the players' next views.
func told(s *Sim, ids ...protocol.ID) (lines int) {
	var f protocol.Frame
	for _, id := range ids {
		s.View(id, &f)
	}
	messages, _ := protocol.Decode(f.AppendTo(nil))
	for _, m := range messages {
		if _, ok := m.(*protocol.Line); ok {
			lines++
		}
	}
	return lines
}

func TestExchangesThatShareAPlayerAreOneCommitAndAreToldOnlyIfItIsStored(t *testing.T) {
	for _, stored := range []bool{true, false} {
		s, ids := newMeadow(t, "Ash", "Bea", "Cal", "Dee")
		withExchanges(s)
		s.Command(ids[0], &exchange{with: ids[1]})
		s.Command(ids[2], &exchange{with: ids[1]})
		commits := s.Tick(time.Unix(0, 0)).Commits
		if len(commits) != 1 || len(commits[0].Saves) != 3 || told(s, ids...) != 0 {
			t.Fatalf("want one commit of three, and nothing told; got %+v", commits)
		}
		want := 0
		if stored {
			s.Stored(commits[0].ID)
			want = 4
		} else {
			s.Superseded(commits[0].ID)
			s.Stored(commits[0].ID)
		}
		s.Tick(time.Unix(1, 0))
		testutil.Equal(t, told(s, ids...), want, "stored:", stored)
	}
}

func TestAPanicInAnExchangeDropsBothSidesUnsaved(t *testing.T) {
	s, ids := newMeadow(t, "Ash", "Bea", "Cal")
	withExchanges(s)
	s.SetGuard(func(_ protocol.ID, _ protocol.Message, run func()) bool {
		defer func() { _ = recover() }()
		run()
		return true
	})
	s.Command(ids[0], &exchange{with: ids[1], panics: true})
	if report := s.Tick(time.Unix(0, 0)); len(report.Commits) > 0 || !slices.Equal(report.Dropped, ids[:2]) {
		t.Errorf("got %+v, want no commit and the two dropped", report)
	}
}
