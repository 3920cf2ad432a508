package e2e

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

type historyLine struct {
	At        time.Time
	Event, To string
	Pet       struct {
		ID   protocol.PetID
		Name string
	}
}

func (h *host) history(name string) (lines []historyLine) {
	must(h.t, json.Unmarshal(h.run("player", "history", name, "--json"), &lines))
	return lines
}

// wantHistoryAgrees checks that a player's history leads to the pets that they are shown.
func (h *host) wantHistoryAgrees(name string, p *player) {
	h.t.Helper()
	var told, shown []protocol.PetID
	for _, line := range h.history(name) {
		if i := slices.Index(told, line.Pet.ID); line.To != "" && i >= 0 {
			told = slices.Delete(told, i, i+1)
		} else if line.Event != "hatched" {
			told = append(told, line.Pet.ID)
		}
	}
	for _, pet := range p.allPets() {
		if pet.ID != "" {
			shown = append(shown, pet.ID)
		}
	}
	testutil.Equal(h.t, slices.Sorted(slices.Values(told)), slices.Sorted(slices.Values(shown)), name)
}

func TestAPetIsRestoredFromTheShellWhileItsOwnerPlaysAndAfterAnImport(t *testing.T) {
	h, file := newYard(t), filepath.Join(t.TempDir(), "ash.json")
	h.addBuilder("Wren")
	join(t, h.serve().address, logIn("Wren")) // in a cluster, the yard is then on another node than Ash
	ash := join(t, h.address, logIn("Ash"))
	testutil.Equal(t, string(h.run("player", "history", "Ash", "--json")), "[]\n")
	testutil.WriteFile(t, file, string(h.run("player", "export", "Ash")))
	ash.tame("lamb")
	lamb := ash.Roster.Pets[0]
	ash.client.Send(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{lamb.ID}})
	ash.until("the release", func() bool { return len(ash.Roster.Pets) == 0 })

	var admins sync.WaitGroup
	var restored atomic.Int32
	for range 2 {
		cmd := h.command("player", "restore-pet", "Ash", string(lamb.ID))
		admins.Go(func() {
			if cmd.Run() == nil {
				restored.Add(1)
			}
		})
	}
	admins.Wait()
	testutil.Equal(t, restored.Load(), 1)
	ash.hear("A letter from the admins")
	ash.say("/mail take all")
	testutil.Equal(t, ash.keepings(), []keeping{{"roster", lamb.ID, lamb.Level}})

	testutil.Contains(t, string(h.run("player", "import", file, "--dry-run")), "would remove from Ash", string(lamb.ID), "nothing has changed")
	h.stop()
	testutil.Contains(t, string(h.run("player", "import", file)), string(lamb.ID), "Imported Ash")
	testutil.Contains(t, string(h.run("player", "history", "Ash")), "removed (can be returned)")
	h.run("player", "restore-pet", "Ash", string(lamb.ID))
	var events []string
	for _, line := range h.history("Ash") {
		events = append(events, line.Event+" "+line.Pet.Name)
	}
	testutil.Equal(t, events, []string{"tamed Lamb", "released Lamb", "restored Lamb", "removed Lamb", "restored Lamb"})
}
