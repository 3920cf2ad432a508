package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// seeker looks for secrets on a map with no foes. Within the map it moves as a player does.
type seeker struct {
	adventurer
	t *testing.T
	// flew is whether it has needed to.
	flew bool
}

func newSeeker(t *testing.T, door content.RoomID) *seeker {
	catalog := bundled(t)
	catalog.World.Clock.DayMinutes = 0
	catalog.Loaders = map[content.LoaderID]*content.Loader{"sleepwalker": bundledWorld(t).Loaders["sleepwalker"]}
	g := newPlaytest(t, catalog, 1)
	s := &seeker{t: t, adventurer: adventurer{walker: walker{bot: g.join("Ash", formula.Warrior, protocol.RoleBuilder)}, task: "a secret", deadline: time.Hour}}
	s.must(say("/load item hare_charm"))
	s.must(say("/use hare_charm"))
	s.must(say("/goto " + string(door)))
	return s
}

func (s *seeker) setTime(clock string) {
	s.must(say("/set time " + clock))
	s.stand(3 * time.Second)
}

// visit goes to a placed thing, and returns it if it is there.
func (s *seeker) visit(id content.PlacedID) *simtest.Creature {
	s.t.Helper()
	placed := s.game.Catalog().ThingsOn(s.Map)
	i := slices.IndexFunc(placed, func(p content.PlacedThing) bool { return p.ID == id })
	if i < 0 {
		s.t.Fatalf("%s is not on %s", id, s.Map.ID)
	}
	s.Locate()
	s.flew = s.flew || !s.plan(placed[i].At.Point())
	s.goal = terrain.Point{}
	s.travel(s.Map, placed[i].At.Point(), nil)
	return s.nearest(func(c *simtest.Creature) bool { return content.ThingOf(c.Entity) == placed[i].Thing })
}

// use goes to a thing and uses it, which may be refused.
func (s *seeker) use(id content.PlacedID) {
	s.t.Helper()
	thing := s.visit(id)
	if thing == nil {
		s.t.Fatalf("%s is not in its place", id)
	}
	s.do(&protocol.Talk{Mob: thing.ID})
}

func (s *seeker) wealth() string { return fmt.Sprint(s.Status.Gold, s.Status.XP, s.Bag) }

func TestEachBundledSecretPaysOnce(t *testing.T) {
	type step func(*seeker)
	use := func(id content.PlacedID) step { return func(s *seeker) { s.use(id) } }
	speak := func(words string) step { return func(s *seeker) { s.do(say(words)) } }
	speakAt := func(id content.PlacedID, words string) step {
		return func(s *seeker) { s.visit(id); s.do(say(words)) }
	}
	useIfThere := func(id content.PlacedID) step {
		return func(s *seeker) {
			if s.visit(id) != nil {
				s.use(id)
			}
		}
	}
	nightfall := func(s *seeker) { s.setTime("23:00") }
	findSandals := func(s *seeker) {
		for _, novice := range s.Mobs("sleepwalker") {
			s.travel(s.Map, novice.At, nil)
			s.must(&protocol.Talk{Mob: novice.ID})
			s.must(say("/answer 1"))
		}
	}
	springTheTrap := func(s *seeker) {
		fresh := !s.visit("poachers_bait").Used
		s.use("poachers_bait")
		want(s.t, "being thrown, and told", terrain.Inside(s.Map.Room("reed_pool").Area, s.at()) && s.Heard("You come down") == 1, fresh)
	}
	rideToTheVault := func(s *seeker) {
		s.use("cart_points")
		want(s.t, "the ride's text", s.Heard("A cart scoops"), 1)
		s.use("nest_egg")
		s.use("cart_return")
		want(s.t, "back at the door", terrain.Inside(s.Map.Room("burrow_mouth").Area, s.at()), true)
	}

	for name, secret := range map[string]struct {
		door content.RoomID
		// The claim pays nothing until every one of the keys has been done.
		keys   []step
		claim  step
		gold   int
		item   content.ItemID
		flight bool
	}{
		"the miller's savings": {"village_green", []step{use("jetty_lever")}, use("millers_savings"), 20, "honey_treat", false},
		"the mill riddle":      {"village_green", []step{use("bank_riddle")}, speakAt("bank_riddle", "A mill? A windmill!"), 15, "sweet_clover", false},
		"the fallen star":      {"village_green", []step{nightfall}, useIfThere("fallen_star"), 0, "honey_treat", false},
		"the grove's chest":    {"wood_edge", nil, use("grove_chest"), 30, "smoked_fish", true},
		"the poachers' bait":   {"wood_edge", nil, springTheTrap, 25, "mushroom_stew", false},
		"the shadow riddle":    {"wood_edge", []step{use("circle_riddle"), nightfall}, speakAt("circle_riddle", "my shadow"), 0, "healing_potion", false},
		"the drake's hoard":    {"pass_camp", nil, use("drake_hoard"), 70, "frost_berry", true},
		"the cairns":           {"pass_camp", []step{use("ridge_cairn"), use("bend_cairn"), use("shore_cairn")}, use("wardens_wages"), 60, "trappers_pie", false},
		"the snowman":          {"pass_camp", []step{use("snowman_note"), nightfall}, speak("Good night."), 0, "paw_cake", false},
		"the moonbell":         {"burrow_mouth", []step{nightfall}, useIfThere("moonbell"), 0, "mana_potion", false},
		"the moles' vault":     {"burrow_mouth", nil, rideToTheVault, 35, "healing_potion", false},
		"the toll":             {"burrow_mouth", []step{use("toll_notice")}, speakAt("toll_notice", "please"), 40, "", false},
		"the sleepwalker":      {"glacier_porch", []step{nightfall}, findSandals, 0, "trappers_pie", false},
		"the frozen alms":      {"glacier_porch", []step{use("hot_tap")}, use("frozen_alms"), 90, "greater_healing_potion", false},
		"the library riddle":   {"glacier_porch", []step{use("library_riddle")}, speakAt("library_riddle", "Silence"), 60, "greater_mana_potion", false},
	} {
		t.Run(strings.ReplaceAll(name, "'", ""), func(t *testing.T) {
			t.Parallel()
			s := newSeeker(t, secret.door)
			before, gold, items := s.wealth(), s.Status.Gold, s.Count(secret.item)
			for i, key := range secret.keys {
				secret.claim(s)
				want(t, fmt.Sprint("wealth after ", i, " of the keys"), s.wealth(), before)
				key(s)
			}
			secret.claim(s)
			want(t, "gold", int(s.Status.Gold-gold), secret.gold)
			want(t, "finding "+string(secret.item), s.Count(secret.item) > items, secret.item != "")
			want(t, "needing flight", s.flew, secret.flight)
			want(t, "health", share(s.Self()), 1)

			// A restart makes new instances and new runs of the dungeons.
			paid := s.wealth()
			s.must(say("/goto village_green"))
			s.game.Restart()
			s.must(say("/goto " + string(secret.door)))
			s.stand(3 * time.Second)
			secret.claim(s)
			want(t, "wealth after a second try", s.wealth(), paid)
			s.game.checkContent()
		})
	}
}

func TestEachBundledMapHasSomethingThatComesOnlyAtNight(t *testing.T) {
	catalog := bundledWorld(t)
	catalog.World.Clock.DayMinutes = 0
	g := simtest.NewOn(t, catalog, 1)
	ash := g.Join("Ash")
	ash.Type("/set level 20")
	for _, c := range []struct {
		look content.EntityID
		room content.RoomID
		pet  bool
	}{
		{"lantern_moth", "hay_meadow", true},
		{"starback", "fox_glade", true},
		{"sky_jelly", "glacier_gate", true},
		{content.ThingID("moonbell").Look(), "burrow_mouth", false},
		{"sleepwalker", "glacier_porch", false},
	} {
		ash.Type("/goto %s", c.room)
		for _, clock := range []string{"19:59", "20:00", "04:59", "05:00"} {
			ash.Type("/set time %s", clock)
			g.Wait(3 * time.Second)
			seen := false
			for _, creature := range ash.Creatures {
				seen = seen || creature.Entity == c.look
			}
			want(t, fmt.Sprint(c.look, " at ", clock), seen, clock == "20:00" || clock == "04:59")
		}
		if mob := catalog.Entities[c.look]; c.pet && (!mob.Tameable || mob.Aggression != content.Passive || !strings.Contains(mob.PetNote, "at night")) {
			t.Errorf("%s must be tameable and passive, with a note that says when it comes", c.look)
		}
	}
}
