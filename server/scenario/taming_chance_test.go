package scenario_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheChanceIsTheSumOfItsTerms(t *testing.T) {
	difficulty := func(d float64) files { return files{"species/ember.yaml": fmt.Sprint("catchDifficulty: ", d)} }
	for _, c := range []struct {
		name    string
		content files
		mob     content.EntityID
		lines   []string
		chance  float64
	}{
		{"rule 0.3, Taming 20, half health", nil, "fox", []string{"/set tamingLevel 20", "/set hp 50 target"}, 0.55},
		{"difficulty 0", difficulty(0), "fox", nil, 0.605},
		{"difficulty 0.5", difficulty(0.5), "fox", nil, 0.305},
		{"difficulty 0.75", difficulty(0.75), "fox", nil, 0.155},
		{"difficulty 1", difficulty(1), "fox", nil, 0.005},
		{"a rule has no level term", nil, "fox", []string{"/set level 10"}, 0.305},
		{"a rule has no aggression penalty", files{"entities/fox/fox.yaml": "aggression: players"}, "fox", nil, 0.305},
		{"the rule wins over tameable", files{"entities/fox/fox.yaml": "{tameable: yes, tameBaseChance: 0.9}"}, "fox", nil, 0.305},
		{"a common animal, untrained", nil, "goat", nil, 0.605},
		{"the default base chance", files{"entities/hound/hound.yaml": "tameable: yes"}, "hound", nil, 0.505},
		{"three levels above", nil, "goat", []string{"/set level 4"}, 0.725},
		{"the level cap", nil, "goat", []string{"/set level 20"}, 0.905},
		{"an aggressive animal", nil, "wolf", nil, 0.105},
		{"a provoked animal is not aggressive", files{"items/sword.yaml": "weaponDamage: 0", "world.yaml": "taming: {hpBonus: 0}"}, "goat", []string{"/kill"}, 0.605},
		{"the skill cap", files{"world.yaml": "taming: {skillCap: 0.1}"}, "fox", []string{"/set tamingLevel 50"}, 0.4},
		{"the best taming item", nil, "goat", []string{"/load item clover", "/load item honey"}, 0.755},
		{"held at the max", nil, "goat", []string{"/set level 20", "/set hp 10 target"}, 0.95},
		{"held at 0", files{"entities/wolf/wolf.yaml": "tameBaseChance: 0"}, "wolf", nil, 0},
	} {
		ash := simtest.New(t, c.content).Join("Ash")
		ash.Load(c.mob)
		for _, line := range c.lines {
			ash.Type("%s", line)
		}
		wantNear(t, c.name, ash.Target.Offer.Catch.Chance(), c.chance, 1e-12)
	}
}

func TestTheShareOfSuccessesMatchesTheShownChance(t *testing.T) {
	t.Parallel()
	const attempts = 20000
	_, ash := newGame(t, files{"world.yaml": "taming: {cooldownSeconds: 0, channelSeconds: 0}"})
	var expected, variance, successes float64
	for i := range attempts {
		// Both kinds of creature, at every health and Taming level, with and without a booster.
		setUp := []protocol.Message{
			say("/purge"), say("/load mob " + []string{"fox", "goat", "wolf"}[i%3]),
			say(fmt.Sprint("/set tamingLevel ", 1+i%50)), say(fmt.Sprintf("/set hp %d target", 1+i%100)),
		}
		if i%7 == 0 {
			setUp = append(setUp, say("/load item honey"))
		}
		if ash.Count("ember_charm") > 0 {
			setUp = append(setUp, say("/use ember_charm"), say(`/pet release "Ember Fox" confirm`))
		}
		for _, pet := range ash.Roster.Pets {
			setUp = append(setUp, &protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{pet.ID}})
		}
		ash.Do(append(setUp, say("/set hp 100"))...)

		chance := ash.Target.Offer.Catch.Chance()
		expected, variance = expected+chance, variance+chance*(1-chance)
		if ash.Tame() {
			successes++
		}
	}
	t.Logf("%d attempts: %.2f%% shown, %.2f%% succeeded", attempts, 100*expected/attempts, 100*successes/attempts)
	wantNear(t, "successes, to three standard deviations", successes, expected, 3*math.Sqrt(variance))
}

func TestTheChanceIsFixedWhenTheAttemptBegins(t *testing.T) {
	g, ash := newGame(t)
	ash.Load("goat")
	ash.Type("/load item honey")
	shown := ash.Target.Offer.Catch
	ash.Type("/tame")
	g.Wait(time.Second)
	want(t, "announced", ash.Heard("75.5% chance"), 1)
	want(t, "terms with the booster spent", ash.Target.Offer.Catch, shown)
}

func TestTheBoosterIsTheBestTamingItemAndIsAnnounced(t *testing.T) {
	g, ash := newGame(t, simtest.Hopeless)
	ash.Load("goat")
	for _, id := range []string{"chaff", "clover", "honey"} {
		ash.Type("/load item %s", id)
	}
	for _, announced := range []string{"Honey Treat used: +15%", "Clover used: +5%", ""} {
		ash.Tame()
		want(t, "announcements of "+announced, ash.Heard(announced) > 0 && ash.Heard(" used") > 0, announced != "")
		g.Wait(2 * time.Second)
	}
	want(t, "items left", fmt.Sprint(ash.Count("honey"), ash.Count("clover"), ash.Count("chaff")), "0 0 1")
}

func TestOneUnitIsNeverBothBaitAndBooster(t *testing.T) {
	for honey, left := range map[int]string{1: "0 honey, 0 clover", 2: "0 honey, 1 clover", 3: "1 honey, 1 clover"} {
		ash := simtest.New(t, files{"wild_spawns/fox.yaml": "requiredItem: honey"}).Join("Ash")
		ash.Load("fox")
		ash.Type("/load item honey %d", honey)
		ash.Type("/load item clover")
		want(t, "bait shown", ash.Target.Offer.Bait, "honey")
		want(t, "booster shown is honey", ash.Target.Offer.Booster == "honey", honey > 1)
		ash.Type("/tame")
		want(t, "left", fmt.Sprintf("%d honey, %d clover", ash.Count("honey"), ash.Count("clover")), left)
	}
}
