package scenario_test

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// trialWaves plays the bundled trial with six level 20 pets, one of each element. With
// a favourite it keeps to that pet, and otherwise it brings out one that is strong against each wave.
func trialWaves(t *testing.T, catalog *content.Catalog, class formula.Class, favourite content.EntityID, seed uint64) int {
	g := newPlaytest(t, catalog, seed)
	b := g.join("Ash", class, protocol.RoleBuilder)
	b.must(say("/set level 20"))
	for _, id := range trialTeam {
		b.must(say("/load mob "+string(id)), say("/tame"))
		g.Wait(time.Second / 4)
	}
	b.must(say("/goto sixfold_ring"))
	g.Wait(time.Second / 2)
	return playTrial(b, favourite)
}

// playTrial makes one run from inside the ring, and returns the waves cleared.
func playTrial(b *bot, favourite content.EntityID) int {
	g, catalog := b.game, b.game.Catalog()
	b.must(say("/trial start"))
	for cleared := 0; ; cleared++ {
		for _, pet := range b.Roster.Pets {
			suits := pet.Entity == favourite || favourite == "" && catalog.Elements.Matchup(pet.Element, b.Trial.Run.Element) == content.MatchupStrong
			if suits && (pet.Status != protocol.PetDead || favourite != "") {
				b.do(&protocol.PetOrder{Verb: protocol.PetResurrect, Pets: []protocol.PetID{pet.ID}}, &protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{pet.ID}})
				break
			}
		}
		b.must(say("/trial start"))
		for b.Trial.Run.Fighting {
			b.Forget()
			if foes := b.find(func(c *simtest.Creature) bool { return c.Kind == protocol.KindMob }); len(foes) > 0 {
				b.Queue(&protocol.Attack{Target: foes[0].ID})
			}
			b.useAbility()
			g.Wait(time.Second)
		}
		if b.Trial.Run.Wave == 0 {
			return cleared
		}
	}
}

var trialTeam = []content.EntityID{"cat", "lynx", "stag", "badger", "crab", "wolf"}

func TestBalanceOfTheTrial(t *testing.T) {
	catalog := bundled(t)
	catalog.Quests, catalog.Entities = nil, maps.Clone(catalog.Entities)
	catalog.Maps = map[content.MapID]*content.Map{"sixfold": catalog.Maps["sixfold"], catalog.World.StartMap: catalog.Maps[catalog.World.StartMap]}
	catalog.World.Taming.MaxChance, catalog.World.Taming.ChannelSeconds, catalog.World.Taming.CooldownSeconds = 1, 0, 0
	catalog.World.Quirks.PerCreature = 0
	for _, id := range trialTeam {
		grown := *catalog.Entities[id]
		grown.Level, grown.Aggression, grown.TameBaseChance = formula.MaxLevel, content.Passive, 1
		catalog.Entities[id] = &grown
	}
	figures := newTable(t, "Class", "Waves with one pet", "With the best one pet", "Swapping to a strong pet")
	classes, seeds := formula.PlayerClasses(), max(1, *fights/60)
	if seeds == 1 {
		classes = classes[:1]
	}
	for _, class := range classes {
		mean := func(favourite content.EntityID) (waves float64) {
			for seed := range uint64(seeds) {
				waves += float64(trialWaves(t, catalog, class, favourite, seed)) / float64(seeds)
			}
			return waves
		}
		var usual, best float64
		for _, id := range trialTeam {
			waves := mean(id)
			usual, best = usual+waves/float64(len(trialTeam)), max(best, waves)
		}
		swapping := mean("")
		wantWithin(t, string(class)+": waves by swapping, against one pet", swapping/usual, 1.3, 4)
		wantWithin(t, string(class)+": waves by swapping, beyond the best one pet", swapping-best, 2, 30)
		figures.row(string(class), fmt.Sprintf("%.1f", usual), fmt.Sprintf("%.1f", best), fmt.Sprintf("%.1f", swapping))
	}
}
