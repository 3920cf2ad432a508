package scenario_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

var sureBond = files{"world.yaml": "taming: {maxChance: 1}", "entities/ogre/ogre.yaml": "bond: {chance: 1}"}

// engage has a party walk in, and the first of them strike the boss while the others stand by.
func engage(g *simtest.Game, party ...*simtest.Player) (ogre *simtest.Creature) {
	for _, p := range party {
		if p.Map.ID != "cave" {
			enter(g, p)
		}
	}
	for _, p := range party {
		p.Type("/goto 59.5 10.5")
	}
	party[0].Type("/kill ogre")
	ogre = party[0].Mobs("ogre")[0]
	g.Until("a wound", 5*time.Second, func() bool { return ogre.HP < ogre.MaxHP })
	g.Wait(time.Second)
	return ogre
}

// beatOgre ends the fight, and waits for the boss to get up again.
func beatOgre(g *simtest.Game, by *simtest.Player) {
	by.Type("/set hp 0 target")
	g.Wait(2 * time.Second)
}

func TestWhoeverFallsInABossFightStaysDownUntilItIsOver(t *testing.T) {
	g, all := delvers(t, three[:2])
	ash, bea := all[0], all[1]
	g.Party(all...)
	engage(g, all...)
	bea.Type("/set hp 0")
	want(t, "told", bea.Reported("heldDown") == 1 && bea.Fallen.Held, true)
	bea.Do(say("/respawn"))
	want(t, "/respawn refused", bea.Reported("stillHeld"), 1)
	bea.Relog()
	g.Wait(time.Duration(g.Catalog().World.Combat.FallenSeconds+2) * time.Second)
	want(t, "still down after a reconnect and the usual wait", bea.Self().HP == 0 && !atEntrance(bea), true)

	beatOgre(g, ash)
	want(t, "up where they lay after the victory", bea.Self().HP > 0 && !atEntrance(bea), true)
	want(t, "their part in it", bea.Reported("dies")+bea.Reported("bondOffered"), 2)
}

func TestAClericRaisesInABossFight(t *testing.T) {
	g, all := delvers(t, three[:1], files{"abilities/raise.yaml": "{name: Raise, class: cleric, range: 8, effects: [{type: raise, power: 0.5}]}"})
	ash, bea := all[0], g.JoinAs("Bea", formula.Cleric, protocol.RoleBuilder)
	g.Party(ash, bea)
	engage(g, ash, bea)
	ash.Type("/set hp 0")
	bea.Type("/cast raise")
	ash.Relog()
	want(t, "Ash standing", ash.Self().HP > 0 && !atEntrance(ash), true)
}

func TestAWipeResetsTheBoss(t *testing.T) {
	g, all := delvers(t, three[:2], files{"entities/ogre/ogre.yaml": "reactions: [{event: combatEnter, commands: load mob wolf}]"})
	ash, bea := all[0], all[1]
	g.Party(all...)
	engage(g, all...)
	want(t, "its helpers", len(ash.Mobs("wolf")), 1)
	ash.Type("/set hp 0")
	g.Wait(time.Second)
	want(t, "the fight goes on with one who never struck", ash.Self().HP, 0)
	bea.Type("/set hp 0")
	g.Wait(4 * time.Second)
	want(t, "both at the entrance, and told", atEntrance(ash) && atEntrance(bea) && ash.Reported("bossFightLost") == 1, true)
	ash.Type("/goto 40 10")
	ogre := ash.Mobs("ogre")[0]
	want(t, "the boss's health", ogre.HP, ogre.MaxHP)
	want(t, "its helpers afterwards", len(ash.Mobs("wolf")), 0)
}

func TestFallingAwayFromABossIsAnOrdinaryDeath(t *testing.T) {
	g, all := delvers(t, three[:2])
	g.Party(all...)
	enter(g, all...)
	killRat(all[0])
	all[0].Type("/set hp 0")
	want(t, "at the entrance of the same run", atEntrance(all[0]) && rats(all[0]) == 0, true)
}

func TestNobodyLogsInBesideAWaitingBoss(t *testing.T) {
	g, all := delvers(t, three[:1])
	engage(g, all...)
	all[0].LogOut()
	g.Wait(3 * time.Second)
	all[0].LogIn()
	want(t, "at the entrance, and told", atEntrance(all[0]) && all[0].Reported("backAtEntrance") == 1, true)
}

func TestABossGrowsWithThePartyAndDoesNotShrinkInAFight(t *testing.T) {
	g, all := delvers(t, []string{"Ash", "Bea", "Cal", "Dee", "Eve"})
	g.Party(all...)
	ogre := engage(g, all[:3]...)
	want(t, "its health against three", ogre.MaxHP, 1000)
	enter(g, all[3:]...)
	walkOut(g, all[4])
	g.Wait(time.Second)
	want(t, "its health once five have been inside", ogre.MaxHP, 1800)
}

func TestABossIsEnragedByALongFightUntilItRests(t *testing.T) {
	g, all := delvers(t, three[:1], files{"world.yaml": "dungeons: {enrageSeconds: 8, enrageDamage: 4}"})
	ash := all[0]
	blow := func() float64 {
		ash.Forget()
		g.Wait(5 * time.Second)
		return float64(plainDamage(t, blows(ash, ash.Mobs("ogre")[0], ash.Self())))
	}
	engage(g, ash)
	calm := blow()
	g.Until("its rage", 3*time.Second, func() bool { return ash.Reported("enraged") == 1 })
	wantNear(t, "an enraged blow", blow(), 4*calm, 2)
	ash.Type("/set hp 0")
	g.Wait(2 * time.Second)
	engage(g, ash)
	want(t, "a blow in the next fight", blow(), calm)
}

func TestAClearedRunStartsAfreshOnceAllHaveWalkedOut(t *testing.T) {
	g, all := delvers(t, three[:2])
	ash, bea := all[0], all[1]
	g.Party(all...)
	engage(g, all...)
	beatOgre(g, ash)
	want(t, "told", bea.Reported("runCleared"), 1)
	bea.LogOut()
	walkOut(g, ash)
	g.Wait(2 * time.Second)
	bea.LogIn()
	want(t, "one who lost the connection still has their try", bea.Reported("bondOffered") == 2 && bea.Target.Tameable, true)
	walkOut(g, bea)
	engage(g, ash)
}

func TestEachMemberHasOneTryAtABeatenBoss(t *testing.T) {
	g, all := delvers(t, three, sureBond)
	ash, bea, cal := all[0], all[1], all[2]
	g.Party(all...)
	enter(g, cal)
	engage(g, ash, bea)
	ash.Do(&protocol.Tame{})
	want(t, "a try in the fight refused", ash.Reported("beatItFirst"), 1)
	beatOgre(g, ash)
	want(t, "the kill's XP", ash.Status.XP > 0 && bea.Status.XP > 0, true)
	ash.Type("/loot")
	want(t, "the kill's loot", ash.Count("fish"), 1)
	ash.Do(say("/kill"))
	want(t, "an attack refused", ash.Reported("isBeaten"), 1)

	cal.Type("/goto 59.5 10.5")
	cal.Do(say("/tame ogre"))
	want(t, "one who waited at the entrance refused", cal.Reported("noTry"), 1)

	want(t, "Ash's try", ash.Tame(), true)
	g.Wait(3 * time.Second)
	want(t, "Bea told", bea.Reported("otherBonded"), 1)
	ash.Relog()
	ash.Type("/party leave")
	g.Party(bea, ash)
	ash.Do(say("/tame ogre"))
	want(t, "a second try refused", ash.Reported("trySpent"), 1)
	want(t, "Bea's try", bea.Tame(), true)
	g.Wait(2 * time.Second)
	want(t, "it stays after the last try", len(bea.Mobs("ogre")), 0)

	g.Crash()
	for _, p := range all[:2] {
		pet := p.Named("Ogre")
		want(t, "pets", len(p.Roster.Pets), 1)
		want(t, "the pet's level, which is its owner's", pet.Level, 1)
		want(t, "the pet's health", int(pet.MaxHP), formula.MobStats(1, formula.Classless, false).Health)
	}
}

func TestATryIsSpentOnlyByItsRoll(t *testing.T) {
	g, all := delvers(t, three[:2], simtest.Hopeless, files{"world.yaml": "{pets: {rosterCap: 1}, taming: {cooldownSeconds: 0}}"})
	ash, bea := all[0].WithPet("hound", "Rex"), all[1]
	g.Party(all...)
	engage(g, all...)
	beatOgre(g, ash)
	ash.Type("/load item honey")
	catch := ash.Target.Offer.Catch
	want(t, "the terms of the chance", [3]float64{catch.Base, catch.Wounds, catch.Item}, [3]float64{0.4, 0, 0.15})

	ash.Do(&protocol.Tame{})
	want(t, "a full roster refused", ash.Reported("rosterFull"), 1)
	ash.Type("/pet release Rex confirm")
	ash.Type("/tame")
	ash.Relog()
	ash.Type("/tame")
	ash.Walk(motion.West, 70)
	want(t, "an attempt that ends out of range", ash.Reported("tamingFailed"), 1)
	ash.Type("/goto 59.5 10.5")
	want(t, "the try that is rolled", ash.Tame(), false)
	ash.Do(&protocol.Tame{})
	want(t, "another refused", ash.Reported("trySpent"), 1)

	g.Until("it to leave", 40*time.Second, func() bool { return len(bea.Mobs("ogre")) == 0 })
	want(t, "Bea reminded, and told", bea.Reported("bondEnding")+bea.Reported("bondOver"), 2)
}

func TestABondIsToldOnlyOnceItIsStored(t *testing.T) {
	g, all := delvers(t, three[:2], sureBond)
	ash, bea := all[0], all[1]
	g.Party(all...)
	engage(g, all...)
	beatOgre(g, ash)
	ash.Type("/tame")
	g.StallStore(true)
	g.Wait(4 * time.Second)
	want(t, "told before it is stored", ash.Heard("You tamed")+bea.Heard("has bonded"), 0)
	g.StallStore(false)
	g.Wait(time.Second)
	want(t, "told afterwards", ash.Heard("You tamed")+bea.Heard("has bonded"), 2)
}

func TestABeatenBossOutlastsAReload(t *testing.T) {
	g, all := delvers(t, three[:1], sureBond)
	ash := all[0]
	engage(g, ash)
	beatOgre(g, ash)
	g.Reload(simtest.Lair, sureBond, files{"entities/ogre/ogre.yaml": "level: 6"})
	want(t, "copies replaced", g.ReplaceOutdated("ogre"), 0)
	want(t, "the try", ash.Tame(), true)
	g.Wait(time.Second)
	want(t, "in the field guide", slices.Contains(ash.Guide.Tamed, "ogre"), true)
}

func TestOneWhoIsKickedWhileDownWakesOutside(t *testing.T) {
	g, all := delvers(t, three[:2])
	ash, bea := all[0], all[1]
	g.Party(all...)
	engage(g, all...)
	bea.Type("/set hp 0")
	ash.Type("/party kick bea")
	g.Wait(7 * time.Second)
	want(t, "outside and standing", bea.Map.ID == "field" && bea.Self().HP > 0, true)
}

func TestStrangersEachHaveATryOnAnOrdinaryMap(t *testing.T) {
	g, all := delvers(t, three[:2], sureBond, files{"entities/ogre/ogre.yaml": "aggression: passive"})
	ash, bea := all[0], all[1]
	ash.Load("ogre")
	ash.Type("/kill")
	bea.Type("/kill ogre")
	g.Wait(3 * time.Second)
	beatOgre(g, ash)
	want(t, "both tries", ash.Tame() && bea.Tame(), true)
}
