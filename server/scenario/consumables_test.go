package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pantry has consumables of every kind. Nothing regenerates, so that any change shows.
var pantry = files{
	"world.yaml":          "player: {regenRate: 0}",
	"items/potion.yaml":   "{name: Healing Potion, type: consumable, cooldownSeconds: 30, cooldownGroup: potions, effects: [{type: heal, amount: 40}]}",
	"items/ether.yaml":    "{name: Ether, type: consumable, cooldownSeconds: 10, cooldownGroup: potions, effects: [{type: mana, amount: 3}]}",
	"items/elixir.yaml":   "{name: Elixir, type: consumable, level: 5, effects: [{type: heal}]}",
	"items/loaf.yaml":     "{name: Loaf, type: consumable, effects: [{type: healOverTime, amount: 7, seconds: 6}]}",
	"items/biscuit.yaml":  "{name: Biscuit, type: consumable, on: pet, effects: [{type: heal, amount: 2}]}",
	"items/dart.yaml":     "{name: Dart, type: consumable, range: 5, effects: [{type: damage, amount: 33}, {type: overTime, amount: 4, seconds: 4}]}",
	"items/bomb.yaml":     "{name: Bomb, type: consumable, effects: [{type: area, amount: 20, radius: 4}, {type: stun, seconds: 2}]}",
	"items/salts.yaml":    "{name: Salts, type: consumable, effects: [{type: raise, power: 0.5}]}",
	"items/bracer.yaml":   "{name: Bracer, type: consumable, effects: [{type: heal, amount: 5}, {type: shield, amount: 9, seconds: 60}]}",
	"items/purse.yaml":    "{name: Purse, type: consumable, commands: [wait 1, reward gold 25, reward item sword]}",
	"items/ticket.yaml":   "{name: Ticket, type: consumable, commands: [charge 5, teleport cave_mouth]}",
	"abilities/jolt.yaml": "{name: Jolt, class: warrior, cost: 100%, range: 8, effects: [{type: damage, amount: 17}]}",
}

func stock(p *simtest.Player, items ...content.ItemID) {
	for _, id := range items {
		p.Type("/load item %s 3", id)
	}
}

func TestAPotionHealsItsUserAloneByItsAmountOnce(t *testing.T) {
	_, ash := withBolt(t, pantry)
	stock(ash, "potion")
	ash.Do(say("/set hp 50"), say("/set hp 50 pet"))
	hp, pets := ash.Self().HP, ash.Pet().HP
	order := &protocol.UseItem{From: ash.Slot(0)}
	ash.Do(order, order, &game.Consume{Item: "potion"})
	want(t, "healed", ash.Self().HP-hp, 40)
	want(t, "the pet's health", ash.Pet().HP, pets)
	want(t, "potions left", ash.Count("potion"), 2)
	want(t, "told", ash.Heard("Healing Potion heals you for 40."), 1)
}

func TestAnItemThatCannotBeUsedIsRefusedAndKept(t *testing.T) {
	_, ash := newGame(t, pantry)
	all := []content.ItemID{"potion", "ether", "elixir", "loaf", "biscuit", "dart", "bomb", "salts", "ticket"}
	stock(ash, all...)
	for i, why := range []string{
		"You are at full health", "Your mana is full", "level 5", "You are at full health", "no pet out", "nothing to attack", "No foe is within reach", "to raise", "costs 5 gold",
	} {
		ash.Refused("/use "+string(all[i]), why)
	}
	ash.RefusedMessage(&game.Consume{Item: "bracer"}, "no Bracer left")
	ash.RefusedMessage(&game.Consume{Item: "sword"}, "cannot be used")
	ash.RefusedMessage(&game.Consume{Item: "nonesuch"}, "no longer there")
	ash.WithPet("hound", "Bolt").Refused("/use biscuit", "Bolt is at full health")
	ash.Type("/pet dismiss")
	ash.Load("dummy")
	ash.Type("/goto 50 20")
	ash.Refused("/use dart", "too far away")
	for _, id := range all {
		want(t, string(id), ash.Count(id), 3)
	}
	want(t, "cooldowns", len(ash.Saved().ItemCooldowns), 0)
}

func TestWhatIsOnOfferOrWouldSwayADuelCannotBeUsed(t *testing.T) {
	m := newRivals(t, pantry)
	stock(m.ash, "bracer", "biscuit")
	m.types(m.ash, "/trade wren")
	m.types(m.wren, "/trade ash")
	m.types(m.ash, "/trade add bracer 2", "/use bracer")
	want(t, "bracers after the one that was not on offer", m.ash.Count("bracer"), 2)
	m.Wait(time.Second)
	m.ash.Refused("/use bracer", "on offer")
	m.types(m.ash, "/trade cancel")
	m.beginDuel()
	m.untilBothAreHurt()
	m.ash.Refused("/use biscuit", "pet duel")
	m.ash.Refused("/use bracer", "pet duel")
}

func TestASharedCooldownOutlastsLogOutsPortalsRestartsAndCrashes(t *testing.T) {
	g, ash := newGame(t, pantry)
	stock(ash, "potion", "ether", "loaf")
	ash.Do(say("/set hp 10"), say("/use potion"))
	used := g.Now()
	for _, interrupt := range []func(){
		g.Crash, ash.Relog, func() { ash.Type("/goto cave_mouth"); g.Wait(time.Second) }, g.Restart,
	} {
		interrupt()
		ash.Refused("/use potion", "Healing Potion is ready in")
		ash.Refused("/use ether", "Ether is ready in")
		wait := ash.CooldownOf(game.Shortcut{Item: "ether"})
		wantNear(t, "seconds shown", wait.Left.Seconds(), 30-g.Now().Sub(used).Seconds(), 0.2)
		want(t, "the whole wait", wait.Total, 30*time.Second)
	}
	ash.Type("/use loaf")
	want(t, "loaves, which wait for no potion", ash.Count("loaf"), 2)
	ash.LogOut()
	g.Skip(30 * time.Second)
	ash.LogIn()
	ash.Type("/use potion")
	want(t, "potions", ash.Count("potion"), 1)
}

func TestFoodHealsEachRoundAlsoAfterALogOutAndATreatHealsOnlyThePet(t *testing.T) {
	g, ash := withBolt(t, pantry)
	stock(ash, "loaf", "biscuit")
	ash.Do(say("/set hp 50"), say("/set hp 10 pet"))
	hp, pets := ash.Self().HP, ash.Pet().HP
	ash.Type("/use biscuit")
	want(t, "told", ash.Heard("to Bolt."), 1)
	ash.Type("/use loaf")
	want(t, "healed at once", ash.Self().HP, hp)
	want(t, "the effect's name", ash.Catalog.Ability(ash.Self().Effects[0].Ability).Name, "Loaf")
	g.Wait(2 * time.Second)
	want(t, "healed after a round", ash.Self().HP-hp, 7)
	ash.Relog()
	g.Wait(10 * time.Second)
	want(t, "healed in all", ash.Self().HP-hp, 21)
	want(t, "the pet was healed", ash.Pet().HP-pets, 2)
}

func TestFlatAmountsAreExactInAbilitiesAndThrownItems(t *testing.T) {
	g, ash := newGame(t, pantry, files{"entities/dummy/dummy.yaml": "stats: {armor: 500, dodge: 500}"})
	stock(ash, "dart", "bomb", "ether")
	dummy := ash.Load("dummy")
	ash.Type("/goto %g %g", dummy.Pos.X+3, dummy.Pos.Y)
	ash.Do(say("/cast jolt"), say("/use ether"))
	want(t, "after the ability", dummy.HP, 1000-17)
	want(t, "mana", ash.Status.Mana, 3)
	ash.Type("/use bomb")
	want(t, "after the bomb", dummy.HP, 1000-17-20)
	want(t, "its effect", dummy.Effects[0].Type, content.EffectStun)
	ash.Type("/use dart")
	g.Wait(5 * time.Second)
	want(t, "after the dart", dummy.HP, 1000-17-20-33-2*4)
}

func TestSaltsRaiseAFriend(t *testing.T) {
	g, ash, wren := withWren(t, pantry)
	g.Party(ash, wren)
	stock(ash, "salts")
	stock(wren, "potion")
	wren.Type("/set hp 0")
	wren.Refused("/use potion", "fallen")
	ash.Type("/use salts")
	want(t, "Wren's health", wren.Self().HP, formula.ShareOf(wren.Self().MaxHP, 0.5))
}

func TestAnItemAndWhatItsCommandsGiveAreStoredTogether(t *testing.T) {
	g, ash := newGame(t, pantry, files{"world.yaml": "player: {bagSlots: 1, mailLetters: 1}"})
	ash.Type("/load item purse")
	ash.Relog()
	holds := func() [3]int { return [3]int{ash.Count("purse"), ash.Count("sword"), int(ash.Status.Gold)} }

	g.StallStore(true)
	ash.Queue(say("/use purse"))
	g.Wait(2 * time.Second)
	want(t, "shown before it is stored", holds(), [3]int{1, 0, 0})
	g.Crash()
	g.StallStore(false)
	want(t, "after a crash before the commit", holds(), [3]int{1, 0, 0})

	ash.Type("/use purse")
	g.Crash()
	g.Wait(2 * time.Second)
	want(t, "after a crash during the wait", holds(), [3]int{0, 1, 25})
}

func TestAnItemsCommandsCanSendItsUserToAnotherMap(t *testing.T) {
	g, ash := newGame(t, pantry)
	stock(ash, "ticket")
	ash.Do(say("/set gold 12"), say("/use ticket"), say("/use ticket"))
	g.Until("the cave", time.Second, func() bool { return ash.Map.ID == "cave" })
	g.Wait(time.Second)
	want(t, "tickets and gold", [2]int{ash.Count("ticket"), int(ash.Status.Gold)}, [2]int{2, 7})
}
