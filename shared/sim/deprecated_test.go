package sim

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAServerOnTheReleasedAPIStillWorks(t *testing.T) {
	catalog, _ := load.Catalog(resources.FS, nil, "")
	catalog.Loaders, catalog.Quests = nil, nil
	c, err := NewCharacter(catalog, "Ash", formula.Mage)
	testutil.Must(t, err)
	s := New(catalog, "meadow", 1)
	id := s.Join(c, protocol.RoleAdmin)

	// step returns a tick's outcome, and the lines and the answer to a Sync in the view after it.
	step := func(lines ...string) (outcome Outcome, told string, synced bool) {
		for _, line := range lines {
			s.Command(id, &protocol.Say{Text: line})
			s.Command(id, &protocol.Sync{N: 1})
		}
		outcome = s.Step(time.Unix(2e9, 0))
		var f protocol.Frame
		s.View(id, &f)
		messages, err := protocol.Decode(f.AppendTo(nil))
		testutil.Must(t, err)
		for _, m := range messages {
			switch m := m.(type) {
			case *protocol.Line:
				told += m.Text + "\n"
			case *protocol.Synced:
				synced = true
			}
		}
		return outcome, told, synced
	}

	for line, want := range map[string]Relay{
		"/who":               {id, RelayWho, "", ""},
		"/world hi all":      {id, RelayWorld, "", "hi all"},
		"/w Wren hi there":   {id, RelayWhisper, "Wren", "hi there"},
		"/reload":            {id, RelayReload, "", ""},
		"/announce Back at":  {id, RelayAnnounce, "", "Back at"},
		"/kick Wren be nice": {id, RelayKick, "Wren", "be nice"},
		"/ban Wren":          {id, RelayBan, "Wren", ""},
		"/unban Wren":        {id, RelayUnban, "Wren", ""},
		"/mute Wren 5m":      {id, RelayMute, "Wren", "5m"},
		"/unmute Wren":       {id, RelayUnmute, "Wren", ""},
	} {
		outcome, _, _ := step(line)
		testutil.Equal(t, outcome.Relays, []Relay{want}, line)
	}
	if outcome, told, _ := step("/w Wren", "/world", "/kick", "/unban Wren now"); len(outcome.Relays) > 0 || strings.Count(told, "Usage") != 4 {
		t.Errorf("incomplete commands are relayed as %+v, and answered with %q", outcome.Relays, told)
	}

	s.HoldSync(id, true)
	if _, _, synced := step("/reload"); synced {
		t.Error("a held Sync was answered")
	}
	s.Tell(id, protocol.Line{Text: "Reloaded."})
	s.HoldSync(id, false)
	if _, told, synced := step(); told != "Reloaded.\n" || !synced {
		t.Errorf("once it is let go: told %q, synced %t", told, synced)
	}

	loaded, _, _ := step("/load item hare_charm")
	s.Saved(id, loaded.Saves[0].Character.Revision())
	step()
	outcome, told, _ := step("/use hare_charm")
	if len(outcome.Saves) != 1 || outcome.Saves[0].Player != id || !strings.Contains(string(outcome.Saves[0].Character.JSON()), `"pets":[{`) || told != "" {
		t.Fatalf("a new pet asks for the saves %+v, and tells %q", outcome.Saves, told)
	}
	revision := outcome.Saves[0].Character.Revision()
	s.Saved(id, revision-1)
	s.Saved(id+1000, revision)
	if _, told, synced := step(); told != "" || synced {
		t.Errorf("after other saves: told %q, synced %t", told, synced)
	}
	s.Saved(id, revision)
	if _, told, synced := step(); !strings.Contains(told, "joins your roster") || !synced {
		t.Errorf("after its own save: told %q, synced %t", told, synced)
	}

	if outcome, _, _ := step("/goto wood_edge"); !slices.Equal(outcome.Departures, []protocol.ID{id}) || s.Leave(id).MapIn(catalog) == "meadow" {
		t.Errorf("departures = %v", outcome.Departures)
	}
}
