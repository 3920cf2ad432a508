package scenario_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/protocol"
)

// newCreaturePage returns the bundled game under the page's example files, and the commands that the page says to type.
func newCreaturePage(t *testing.T) (*content.Catalog, []string) {
	t.Helper()
	doc := testutil.ReadFile(t, "../../docs/new-creature.md")
	page, files := strings.ReplaceAll(doc, "\r\n", "\n"), fstest.MapFS{}
	for _, block := range regexp.MustCompile("(?s)```yaml\n# (?:Add to )?data/resources/(\\S+)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		if files[block[1]] == nil {
			files[block[1]] = &fstest.MapFile{}
		}
		files[block[1]].Data = append(files[block[1]].Data, block[2]...)
	}
	catalog, problems := load.Catalog(resources.FS, files, "data/resources")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	_, commands, _ := strings.Cut(page, "```text\n")
	commands, _, _ = strings.Cut(commands, "\n```")
	return catalog, strings.Split(commands, "\n")
}

func tameWithPatience(t *testing.T, g *simtest.Game, p *simtest.Player) {
	t.Helper()
	for range 19 {
		if p.Tame() {
			return
		}
		g.Wait(5 * time.Second)
	}
	t.Fatalf("never tamed: %v", p.Lines)
}

func TestTheAuthorsCommonAnimalLivesWhereItsLoaderSaysAndJoinsTheRoster(t *testing.T) {
	catalog, _ := newCreaturePage(t)
	g := simtest.NewOn(t, catalog, 1)
	ash := g.Join("Ash")
	ash.Type("/goto pond_shore")
	g.Wait(time.Second)
	want(t, "geese by the pond", len(ash.Mobs("marsh_goose")), 3)

	ash.Load("marsh_goose")
	wantNear(t, "the base chance", ash.Target.Offer.Catch.Base, 0.45, 1e-9)
	tameWithPatience(t, g, ash)
	g.Step()
	want(t, "the pet", ash.Pet().Entity, "marsh_goose")
}

func TestTheAuthorsRareCreatureIsCaughtAsThePageSays(t *testing.T) {
	catalog, commands := newCreaturePage(t)
	g := simtest.NewOn(t, catalog, 1)
	ash := g.Join("Ash")
	ash.Type("/goto old_orchard")
	g.Wait(time.Second)
	want(t, "lynxes in the orchard", len(ash.Mobs("dusk_lynx")), 1)
	ash.Type("/goto village_green")

	for _, command := range commands {
		ash.Type("%s", command)
	}
	want(t, "attempts at 48%", ash.Heard("(48% chance)"), 1)
	want(t, "bait left", ash.Count("catmint"), 19)
	if g.Wait(5 * time.Second); ash.Count("lynx_charm") == 0 {
		tameWithPatience(t, g, ash)
	}
	ash.Type("/use lynx_charm")
	pet := ash.Named("Dusk Lynx")
	want(t, "its status", pet.Status, protocol.PetActive)
	want(t, "its level", pet.Level, 2)
}
