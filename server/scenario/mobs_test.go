package scenario_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// mob defines the template m, called Mob.
func mob(fields string) files { return files{"entities/m/m.yaml": "{name: Mob, " + fields + "}"} }

func TestAggressionByModeFactionAndFightsBack(t *testing.T) {
	// The other party is of the core faction folk; its standing in the guild is given.
	relations := []struct {
		name, mob string
		standing  int
		enemies   bool
	}{
		{"no factions", "level: 1", 0, false},
		{"the same core faction", "coreFaction: folk", 0, false},
		{"another core faction", "coreFaction: raiders", 0, true},
		{"an enemy of its minor faction", "coreFaction: folk, standings: [{faction: guild, standing: 5}]", -1, true},
		{"a friend of its minor faction", "standings: [{faction: guild, standing: 5}]", 1, false},
		{"a fellow outcast", "standings: [{faction: guild, standing: -5}]", -1, false},
	}
	for _, mode := range []string{"passive", "normal", "players", "all", "friendly"} {
		for _, r := range relations {
			for _, fightsBack := range []bool{true, false} {
				t.Run(fmt.Sprintf("%s/%s/fights back %v", mode, r.name, fightsBack), func(t *testing.T) {
					standing := fmt.Sprintf("[{faction: guild, standing: %d}]", r.standing)
					g, ash := newGame(t, mob(fmt.Sprintf("aggression: %s, fightsBack: %v, %s", mode, fightsBack, r.mob)), files{
						"entities/rat/rat.yaml":     "killStandings: " + standing,
						"entities/dummy/dummy.yaml": "{coreFaction: folk, standings: " + standing + "}",
					})
					ash.Do(say("/load mob rat"), say("/kill"))
					ash.Await("Rat dies")
					check := func(other *simtest.Creature, starts bool) *simtest.Creature {
						t.Helper()
						m := ash.Load("m")
						g.Wait(3 * time.Second)
						want(t, "starts a fight with "+other.Name, m.Foe == other.ID, starts)
						want(t, "strikes "+other.Name, len(blows(ash, m, other)) > 0, starts && fightsBack)
						return m
					}

					byFaction := mode == "all" || mode == "normal" && r.enemies
					m := check(ash.Self(), byFaction || mode == "players")
					want(t, "shown as hostile", m.Attitude == protocol.Hostile, byFaction || mode == "players")
					if mode == "friendly" {
						ash.Refused("/kill", "cannot attack")
					} else {
						ash.Type("/kill")
						g.Wait(2 * time.Second)
						want(t, "strikes once attacked", len(blows(ash, m, ash.Self())) > 0, fightsBack)
					}

					ash.Type("/purge")
					dummy := ash.Load("dummy")
					ash.Fly(3)
					check(dummy, byFaction)
				})
			}
		}
	}
}

func TestAKillChangesStandingsAndWithThemAttitudes(t *testing.T) {
	g, ash := newGame(t, mob("aggression: normal, standings: [{faction: guild, standing: 1}]"),
		files{"entities/rat/rat.yaml": "killStandings: [{faction: guild, standing: -3}]"})
	m := ash.Load("m")
	want(t, "attitude", m.Attitude, protocol.Neutral)
	ash.Do(say("/load mob rat"), say("/kill"))
	ash.Await("standing with Guild changes by -3")
	want(t, "attitude", m.Attitude, protocol.Hostile)
	g.Restart()
	want(t, "standings", fmt.Sprint(ash.Sheet.Standings), "[{guild -3}]")
}

func TestDefaultCustomAndEliteStats(t *testing.T) {
	for fields, health := range map[string]int{
		"level: 3": 78, "level: 3, elite: yes": 468, "level: 1, class: warrior": 24,
		"level: 3, elite: yes, useDefaultStats: no, stats: {health: 50}": 50,
		"level: 3, elite: yes, useDefaultStats: no, stats: {armor: 1}":   78,
	} {
		m := simtest.New(t, mob(fields)).Join("Ash").Load("m")
		want(t, "health with "+fields, m.HP, health)
	}
}

func TestHitMessagesAreTheTemplatesAndTheWeapons(t *testing.T) {
	_, ash := newGame(t, mob("hitMessage: {first: peck, third: pecks}, useDefaultStats: no, stats: {health: 9999, attackPower: 0}"), files{
		"items/sword.yaml": "{hitMessage: {first: slash}, stats: {dodge: 400}}",
	})
	ash.Do(say("/load mob m"), say("/kill"))
	for _, line := range []string{"You slash Mob for", "Mob pecks you for", "Mob tries to peck you, and misses."} {
		ash.Await(line)
	}
}

func TestAnInvisibleMobIsNeverSentToPlayers(t *testing.T) {
	g := simtest.New(t, mob(`invisible: yes, tameable: yes, reactions: [{event: say, commands: [echo The wind answers.]}]`))
	ash, wren := g.Join("Ash"), g.JoinAs("Wren", formula.Mage, protocol.RolePlayer)
	m := ash.Load("m")
	want(t, "marked for the builder", m.Invisible, true)
	want(t, "entities that the player sees", len(wren.Creatures), 2)
	wren.Refused("/target mob", "You see no")
	wren.RefusedMessage(&protocol.Attack{Target: m.ID}, "nothing to attack")
	wren.RefusedMessage(&protocol.Tame{Target: m.ID}, "nothing to tame")
	wren.Do(say("/look"), say("hello"))
	want(t, "lines about it, and from it", fmt.Sprint(wren.Heard("Mob"), wren.Heard("The wind answers.")), "0 1")
	ash.Type("/set hp 0 target")
	want(t, "happenings", len(wren.Happenings), 0)
}

func TestOnlyAKeenMobNoticesASneakingPlayer(t *testing.T) {
	for traits, notices := range map[string]bool{"[]": false, "[keen]": true, "tracker keen": true} {
		g, ash := withAbility(t, "effects: [{type: sneak, seconds: 10}]", mob("aggression: players, traits: "+traits))
		ash.Type("/cast move")
		m := ash.Load("m")
		g.Wait(5 * time.Second)
		want(t, "attacks with traits "+traits, m.Foe == ash.ID, notices)
		g.Wait(6 * time.Second)
		want(t, "attacks once the sneaking is over", m.Foe, ash.ID)
	}
}

func TestAttackingEndsSneaking(t *testing.T) {
	_, ash := withAbility(t, "effects: [{type: sneak, seconds: 60}]")
	ash.Do(say("/cast move"), say("/load mob dummy"))
	want(t, "effects", len(ash.Self().Effects), 1)
	ash.Do(say("/kill"))
	ash.Do()
	want(t, "effects", len(ash.Self().Effects), 0)
}

func TestOnlyATrackerChasesFromRoomToRoomAndOnlyInsideItsZone(t *testing.T) {
	for traits, tracks := range map[string]bool{"[]": false, "tracker": true} {
		g, ash := newGame(t, mob("speed: 1, useDefaultStats: no, stats: {health: 9999}, traits: "+traits))
		ash.Type("/goto 85 76")
		m := ash.Load("m")
		ash.Type("/kill")
		ash.Walk(motion.West, 120) // 30 blocks, into long_wood
		g.Wait(8 * time.Second)
		want(t, "still after the player with traits "+traits, m.Foe == ash.ID, tracks)
		ash.Walk(motion.West, 28) // out of the zone
		want(t, "after the player outside its zone", m.Foe, 0)
	}
}

var twoSpells = files{
	"abilities/zap.yaml":  "{name: Zap, class: mage, range: 8, spell: yes, cooldownSeconds: 5, effects: [{type: damage, power: 0.1}]}",
	"abilities/fizz.yaml": "{name: Fizz, class: mage, range: 8, spell: yes, cooldownSeconds: 5, effects: [{type: damage, power: 0.1}]}",
	"abilities/doom.yaml": "{name: Doom, class: mage, level: 9, range: 8, spell: yes, effects: [{type: damage, power: 0.1}]}",
}

const sturdy = "useDefaultStats: no, stats: {health: 9999, attackPower: 0}, "

func casts(p *simtest.Player) (ids []string) {
	for _, h := range p.Happenings {
		if h.Deed == protocol.DeedCast {
			ids = append(ids, string(h.Ability))
		}
	}
	return ids
}

func TestWithNoScriptAMobPicksAmongItsAbilitiesThatAreReady(t *testing.T) {
	for fields, used := range map[string]string{
		"class: mage, useAbilities: yes, fightsBack: no": "[fizz fizz zap zap]", "class: mage": "[]", "useAbilities: yes": "[]",
	} {
		g, ash := newGame(t, twoSpells, mob(sturdy+fields))
		ash.Do(say("/load mob m"), say("/kill"))
		g.Wait(11 * time.Second)
		want(t, "casts with "+fields, fmt.Sprint(slices.Sorted(slices.Values(casts(ash)))), used)
	}
}

func TestACombatScriptIsALoopOfOneLineARound(t *testing.T) {
	g := simtest.New(t, twoSpells, files{"entities/m/m.yaml": `
name: Mob
class: mage
useAbilities: yes
useDefaultStats: no
stats: {health: 9999, attackPower: 0}
combatScript: |
  say Beware, {actor}!

  cast doom
  wait 6
`})
	ash := g.Join("Ash")
	ash.Do(say("/load mob m"), say("/kill"))
	ash.Await("Mob: Beware, Ash!")
	want(t, "time to the next line", ash.Await("Mob's Doom"), 2*time.Second)
	ash.Do()
	want(t, "time to the first again", ash.Await("Beware"), 8*time.Second-motion.Tick)
	want(t, "abilities chosen at random", len(casts(ash)), 0)
}

var armoury = files{
	"items/axe.yaml":          "{name: Axe, type: weapon, weaponDamage: 40, randomBase: yes}",
	"items/cap.yaml":          "{name: Cap, type: armor, slot: head, stats: {armor: 10, health: 20}, randomBase: yes}",
	"item_profiles/hats.yaml": "slots: [head]",
}

func TestLoadItemsAreCarriedOrEquippedAndDropAsLoot(t *testing.T) {
	g := simtest.New(t, armoury, mob(`level: 5, useDefaultStats: no, stats: {health: 500, attackPower: 0, crit: 0}, gold: {min: 7}, loadItems: [
		{item: axe, equipped: yes}, {profile: hats, equipped: yes}, {item: fish, count: 3}, {item: honey, chance: 0}]`))
	ash := g.Join("Ash")
	m := ash.Load("m")
	want(t, "its hat adds health", m.HP >= 529, true)
	ash.Type("/kill")
	g.Wait(6 * time.Second)
	want(t, "damage of weapon 40 through armor 189", plainDamage(t, blows(ash, m, ash.Self())), 30)
	ash.Do(say("/set hp 0 target"), say("/loot"))
	want(t, "loot", fmt.Sprint(ash.Status.Gold, ash.Count("axe"), ash.Count("cap"), ash.Count("fish"), ash.Count("honey")), "7 1 1 3 0")
	want(t, "the hat's level is the mob's", ash.Bag[2].Gear.Level, 5)
}

func TestAProfileDrawsQualitiesAtItsChances(t *testing.T) {
	_, ash := newGame(t, armoury, files{"item_profiles/hats.yaml": "level: 10"}, mob("loadItems: [{profile: hats, count: 20}]"))
	const draws = 2000
	seen := map[string]float64{}
	for range draws / 20 {
		ash.Do(say("/load mob m"), say("/set hp 0 target"), say("/loot"))
		var drops []protocol.Message
		for slot, s := range ash.Bag {
			seen[fmt.Sprint(s.Gear.Name, " ", s.Gear.Level, " ", s.Value)]++
			drops = append(drops, &protocol.DropItem{From: s.Ref(slot)})
		}
		ash.Do(drops...)
	}
	// The level factor is 14.27, and the slot's 1.
	want(t, "kinds", len(seen), 3)
	wantNear(t, "share imbued", seen["Imbued Cap 10 43"]/draws, 0.2, 0.03)
	wantNear(t, "share enchanted", seen["Enchanted Cap 10 71"]/draws, 0.05, 0.015)
	wantNear(t, "share normal", seen["Cap 10 14"]/draws, 0.75, 0.03)
}

func TestAProfileThatListsItemsMakesOnlyThose(t *testing.T) {
	_, ash := newGame(t, armoury, mob("level: 5, loadItems: [{profile: regalia, count: 10}, {profile: hats, count: 10}]"), files{
		"items/crown.yaml":           "{name: Crown, type: armor, slot: head, stats: {armor: 10}}",
		"item_profiles/regalia.yaml": "items: [crown]",
	})
	ash.Do(say("/load mob m"), say("/set hp 0 target"), say("/loot"))
	want(t, "crowns and caps", fmt.Sprint(ash.Count("crown"), ash.Count("cap")), "10 10")
	want(t, "a crown's level", ash.Bag[0].Gear.Level, 5)
}

func TestGearIsPutOnAndTakenOff(t *testing.T) {
	g, ash := newGame(t, armoury, files{"items/axe.yaml": "level: 2", "world.yaml": "player: {bagSlots: 2}"})
	ash.Do(say("/load item axe"), say("/load item cap"))
	ash.Refused("/equip axe", "level 2")
	ash.Do(say("/set level 2"), say("/equip axe"))
	want(t, "the old weapon is in its slot", ash.Bag[0].Item, "sword")
	before := ash.Sheet.Stats
	ash.Do(say("/equip cap"), say("/load item fish"))
	g.Restart()
	want(t, "gains", fmt.Sprint(ash.Sheet.WeaponDamage, ash.Sheet.Stats.Armor-before.Armor, ash.Self().MaxHP-before.Health), "40 10 20")
	ash.Refused("/unequip head", "bag is full")
	ash.Do(say("/drop fish"), &protocol.UseItem{From: ash.Sheet.Worn[0].WornRef()})
	want(t, "unarmed damage", ash.Sheet.WeaponDamage, formula.UnarmedDamage(2))
}

func TestAPlayersWeaponIsNeverWorseThanBareHands(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Type("/set level 20")
	want(t, "damage with a sword of 8", ash.Sheet.WeaponDamage, formula.UnarmedDamage(20))
}
