package app_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// portal returns the command that steps into the start map's first portal, and where it leads.
func (s *server) portal() (*protocol.Say, content.MapID) {
	catalog, _ := datadir.Dir(s.config.Data).Content(resources.FS)
	portal := catalog.Maps[catalog.World.StartMap].Portals[0]
	_, beyond := catalog.Room(portal.To)
	at := portal.Area.Center()
	return &protocol.Say{Text: fmt.Sprintf("/goto %g %g", at.X, at.Y)}, beyond.ID
}

func TestNoCommandIsLostThroughAPortal(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash := s.joinAsAdmin("Ash")
	ash.beginTame()
	ash.awaitPet()

	step, beyond := s.portal()
	ash.send(step)
	for i := range 5 {
		ash.say(fmt.Sprintf("line %d.", i))
		ash.hear(fmt.Sprintf("line %d.", i))
	}
	testutil.Equal(t, ash.on, beyond)

	again := s.join(login("Ash"))
	if again.on != beyond || len(again.roster.Pets) != 1 {
		t.Errorf("back on %s with the pets %+v", again.on, again.roster.Pets)
	}
}

func TestChatReachesOtherMaps(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash, emile := s.joinAsAdmin("Ash"), s.join(registration("Émile"))
	step, _ := s.portal()
	ash.send(step)
	ash.entered()

	ash.say("/who")
	ash.say("/w éMILE psst")
	ash.say("/w Nobody hello")
	emile.say("/world hello all")
	for _, text := range []string{"Online (2): Ash, Émile.", "To Émile: psst", "Nobody named Nobody is online."} {
		if !ash.heard(text) {
			t.Errorf("%q did not come before its Synced: %v", text, ash.lines)
		}
	}
	emile.hear("Ash whispers: psst")
	emile.hear("[World] Émile: hello all")
	ash.hear("[World] Émile: hello all")
}

func TestInstancesOpenAndCloseAndTheirMetricsAddUp(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) {
		testutil.WriteFile(t, filepath.Join(c.Data, "resources", "world.yaml"), "instances: {capacities: [{map: meadow, capacity: 1}], overflow: 1, closeSeconds: 0}")
	})
	ash, bea := s.joinAsAdmin("Ash"), s.join(registration("Bea"))
	bea.hear("You are in instance 2")
	s.awaitPage("metrics", http.StatusOK, `(?s)wildbond_instances\{map="meadow"\} 2\n.*wildbond_players\{map="meadow"\} 2\n`)
	ash.say("/mute Bea 1m")
	bea.hear("An admin has muted you")

	bea.say("/instance Ash")
	bea.hear("You are in instance 1")
	s.awaitPage("metrics", http.StatusOK, `(?s)wildbond_instances\{map="meadow"\} 1\n.*wildbond_players\{map="meadow"\} 2\n`)
	s.awaitPage("healthz", http.StatusOK, "ok")
	ash.say("/kick Bea")
	bea.wantGoodbye(protocol.CauseKicked)
}
