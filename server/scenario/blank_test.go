package scenario_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/scaffold"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// blankWorld returns what init --blank makes, and the same without any item or ability.
func blankWorld(t *testing.T) (whole, bare *content.Catalog) {
	data := datadir.Dir(t.TempDir())
	_, err := scaffold.Init(resources.FS, data, true)
	testutil.Must(t, err)
	whole, problems := data.Content(resources.FS)
	want(t, "problems", len(problems), 0)
	for _, folder := range []string{"items", "abilities"} {
		testutil.Must(t, os.RemoveAll(filepath.Join(data.Resources(), folder)))
	}
	bare, problems = data.Content(resources.FS)
	want(t, "problems without the classes' files", len(problems), 0)
	return whole, bare
}

func TestEveryClassFightsAndTamesInABlankWorld(t *testing.T) {
	whole, bare := blankWorld(t)
	for _, catalog := range []*content.Catalog{whole, bare} {
		for _, class := range formula.PlayerClasses() {
			g := simtest.NewOn(t, catalog, 1)
			ash := g.JoinAs("Ash", class, protocol.RoleBuilder)
			g.Wait(time.Second)
			want(t, "sprouts and burrs in sight", len(ash.Mobs("starter_sprout"))+len(ash.Mobs("starter_burr")), 6)
			ash.Load("starter_burr")
			ash.Type("/kill")
			g.Until(string(class)+" wins", time.Minute, func() bool { return ash.Status.XP > 0 })
			ash.Load("starter_sprout")
			tameWithPatience(t, g, ash)
			g.Step()
			want(t, "the pet", ash.Pet().Entity, "starter_sprout")
		}
	}
}

func TestASaveStaysWholeWhileTheBundledWorldIsLeftOut(t *testing.T) {
	bundled, _ := loadBundled()
	_, bare := blankWorld(t)
	g := simtest.NewOn(t, bundled, 1)
	ash := g.Join("Ash")
	ash.Type("/load item smoked_fish 3")
	ash.Load("cat")
	tameWithPatience(t, g, ash)
	g.Wait(time.Minute)
	before := ash.Saved()

	g.Swap(bare)
	g.Wait(time.Second)
	ash.Relog()
	g.Wait(time.Second)
	want(t, "sprouts in sight", len(ash.Mobs("starter_sprout")), 3)
	g.Swap(bundled)
	g.Wait(time.Second)
	ash.Relog()
	want(t, "the pets are the same", slices.Equal(ash.Saved().PetIDs(), before.PetIDs()), true)
	want(t, "fish", ash.Count("smoked_fish"), 3)
	want(t, "the weapon", ash.Sheet.WeaponDamage, 4)
}

func TestCreditsAreListedAsText(t *testing.T) {
	g := simtest.New(t)
	ash := g.Join("Ash")
	ash.Type("/credits")
	want(t, "none", ash.Heard("uses no packs"), 1)

	credited := *g.Catalog()
	credited.Credits = []content.Credit{{Name: "Gems", Version: "2", Licence: "CC0", Lines: slices.Repeat([]string{"100%s {key:tame}"}, 23)}}
	g.Swap(&credited)
	ash.Type("/credits")
	want(t, "the pack", ash.Heard("Pack: Gems 2 (licence: CC0)"), 1)
	want(t, "its lines", ash.Heard("· 100%s {key:tame}"), 20)
	want(t, "the rest", ash.Heard("and 3 more"), 1)
}
