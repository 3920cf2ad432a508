package scenario_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

var loadBundled = sync.OnceValues(func() (*content.Catalog, load.Problems) { return load.Catalog(resources.FS, nil, "") })

// bundledWorld returns a shallow copy of the bundled game, which must be free of warnings.
func bundledWorld(t *testing.T) *content.Catalog {
	t.Helper()
	catalog, problems := loadBundled()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return new(*catalog)
}

// bundled returns the bundled game with no loaders, so that nothing interferes.
func bundled(t *testing.T) *content.Catalog {
	t.Helper()
	catalog := bundledWorld(t)
	catalog.Loaders = nil
	return catalog
}

func TestANewPlayerCanWoundALevel1AnimalToHalfWithoutKillingItOrDying(t *testing.T) {
	catalog := bundled(t)
	for _, class := range formula.PlayerClasses() {
		lowestAnimal, lowestPlayer := 1.0, 1.0
		for seed := range uint64(60) {
			g := simtest.NewOn(t, catalog, seed)
			ash := g.JoinAs("Ash", class, protocol.RoleBuilder)
			animal := ash.Load([]content.EntityID{"goat", "duck", "cat"}[seed%3])
			want(t, "level", animal.Level, 1)
			ash.Type("/kill")
			g.Until("half health", 20*time.Second, func() bool { return animal.Gone || animal.HP*2 <= animal.MaxHP })
			g.Wait(time.Second) // a person takes a moment to react
			ash.Type("/tame")
			g.Wait(2900 * time.Millisecond)

			if animal.Gone || ash.Heard("You have died") > 0 {
				t.Fatalf("%s, seed %d: somebody died: %v", class, seed, ash.Lines)
			}
			lowestAnimal = min(lowestAnimal, share(animal))
			lowestPlayer = min(lowestPlayer, share(ash.Self()))
		}
		t.Logf("%s: at worst the animal had %.0f%% of its health and the player %.0f%%", class, 100*lowestAnimal, 100*lowestPlayer)
	}
}

func share(c *simtest.Creature) float64 { return float64(c.HP) / float64(c.MaxHP) }

func TestEveryBundledMobSpawnsFightsAndIsTamedWhereAllowed(t *testing.T) {
	catalog := bundled(t)
	catalog.World.Taming.MaxChance, catalog.World.Taming.SkillCap, catalog.World.Taming.SkillBonus = 1, 1, 1
	for id, def := range catalog.Entities {
		t.Run(string(id), func(t *testing.T) {
			g := simtest.NewOn(t, catalog, 1)
			ash := g.Join("Ash")
			ash.Do(say("/set level 20"), say("/set tamingLevel 50"))
			if rule := catalog.RuleFor(id); rule != nil && rule.RequiredItem != "" {
				ash.Type("/load item %s", rule.RequiredItem)
			}
			mob := ash.Load(id)
			g.Wait(3 * time.Second)
			if def.Aggression == content.Friendly {
				ash.Refused("/kill", "cannot attack")
				return
			}
			want(t, "it can be tamed", mob.Tameable, def.Tameable || catalog.RuleFor(id) != nil)
			if mob.Tameable {
				want(t, "tamed", ash.Tame(), true)
				if len(ash.Roster.Pets) == 0 {
					ash.Do(&protocol.UseItem{From: ash.Slot(0)})
				}
				want(t, "the pet's look", ash.Pet().Entity, id)
				mob = ash.Load(id)
			}
			if def.Elite { // a lone player would lose
				ash.Type("/set hp 25 target")
			}
			ash.Type("/kill")
			if def.Boss { // and would still lose
				g.Wait(3 * time.Second)
				ash.Type("/set hp 0 target")
				want(t, "its deaths", ash.Heard(mob.Name+" dies"), 1)
				return
			}
			ash.Await(fmt.Sprintf("%s dies", mob.Name))
		})
	}
}
