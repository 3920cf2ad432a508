package scenario_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

const tradeLock = 3 * time.Second

// meeting is two players side by side.
type meeting struct {
	*simtest.Game
	t         *testing.T
	ash, wren *simtest.Player
}

// newTrade opens a trade between Ash, with Bolt, 5 fish and 100 gold, and Wren, with 500 gold.
func newTrade(t *testing.T, more ...files) meeting {
	t.Helper()
	g, ash, wren := withWren(t, append([]files{armoury, market}, more...)...)
	m := meeting{g, t, ash.WithPet("hound", "Bolt"), wren}
	m.types(ash, "/load item fish 5", "/set gold 100", "/trade wren")
	m.types(wren, "/set gold 500", "/trade Ash")
	return m
}

func (m meeting) types(p *simtest.Player, lines ...string) {
	m.t.Helper()
	for _, line := range lines {
		p.Type("%s", line)
	}
}

func (m meeting) refuses(p *simtest.Player, message protocol.Message, id notice.ID) {
	m.t.Helper()
	if p.Do(message); p.Reported(id) != 1 || p.Refusal() == "" {
		m.t.Fatalf("%s sent %+v, and got %q; want %s", p.Name, message, p.Notices, id)
	}
}

// agree waits out the lock, and has both accept.
func (m meeting) agree() {
	m.t.Helper()
	m.Wait(tradeLock)
	m.types(m.ash, "/trade accept")
	m.types(m.wren, "/trade accept")
}

// savedPets returns the roster in a player's save, key by key.
func (m meeting) savedPets(p *simtest.Player) string {
	var save struct{ Pets json.RawMessage }
	testutil.Must(m.t, json.Unmarshal(p.Document(), &save))
	return string(save.Pets)
}

func TestATradeMovesItemsGoldAndPets(t *testing.T) {
	m := newTrade(t)
	ash, wren := m.ash, m.wren
	m.types(ash, "/load item ember_charm", "/trade add fish 2", "/trade add Smoked Fish", "/trade pet bolt", "/trade add ember_charm")
	m.types(wren, "/trade gold 120")
	want(t, "kinds that Wren sees", len(wren.Trade.Theirs.Goods), 3)
	want(t, "gold that Ash sees", ash.Trade.Theirs.Gold, 120)
	bolt, ember := ash.Named("Bolt").ID, ash.Bag[1].Pet.ID

	m.agree()
	m.Crash()
	m.Step()
	want(t, "Ash's fish", ash.Count("fish"), 2)
	want(t, "Wren's fish", wren.Count("fish"), 3)
	want(t, "Ash's gold", ash.Status.Gold, 220)
	want(t, "Wren's gold", wren.Status.Gold, 380)
	want(t, "Wren's pet", wren.Named("Bolt").ID, bolt)
	want(t, "the pet in Wren's charm", wren.Bag[1].Pet.ID, ember)
	want(t, "Ash has a pet out", ash.Pet() != nil, false)
	want(t, "Wren's first pet is out", wren.Pet() != nil, true)
}

func TestAnOfferShowsWhatThingsReallyAre(t *testing.T) {
	m := newTrade(t, simtest.Sure, files{"world.yaml": "pets: {levelsAboveOwner: 0}"})
	ash, wren := m.ash, m.wren
	m.types(ash, "/pet rename Bolt Frost Drake", "/set hp 0 pet", "/trade pet Frost Drake")
	want(t, "lines with the truth", wren.Heard(`Ash offers a level 1 Hound named "Frost Drake" (fallen).`), 1)
	want(t, "the species", wren.Trade.Theirs.Goods[0].Stack.Pet.SpeciesName, "Hound")

	m.types(ash, "/set level 4", "/load mob fox")
	ash.Tame()
	m.types(ash, "/trade pet Ember Fox", "/load item axe", "/trade add axe")
	want(t, "lines with the pet item", wren.Heard(`Ember Charm holding a level 4 Ember Fox named "Ember Fox" (it would fight at level 1 for now)`), 1)
	want(t, "lines with the gear", wren.Heard("Axe (level 1, normal, weapon)"), 1)
}

func TestATradeKeepsAllThatAThingHas(t *testing.T) {
	m := newTrade(t, files{"entities/m/m.yaml": "upgrader: {successChance: 1}"})
	ash, wren := m.ash, m.wren
	m.types(ash, "/set gold 9000", "/load mob m", "/craft axe", "/upgrade axe", "/pet stance gentle", "/set hp 0 pet", "/trade add axe", "/trade pet Bolt")
	axe, pets := ash.Bag[1], m.savedPets(ash)
	want(t, "upgrades", axe.Gear.Upgrades, 1)
	m.agree()
	want(t, "the axe", wren.Bag[0], axe)
	want(t, "the pet's record", m.savedPets(wren), pets)
	m.refuses(wren, say("/pet resurrect Bolt"), "resurrectLater")
}

func TestATradedPetWhoseNameIsTakenIsNumbered(t *testing.T) {
	m := newTrade(t)
	m.wren.WithPet("ember", "BOLT")
	m.types(m.ash, "/trade pet Bolt")
	m.agree()
	want(t, "notices", m.wren.Reported("tradedPetRenamed"), 1)
	want(t, "the newcomer", m.wren.Named("Bolt 2").Species, "hound")
}

func TestATradedPetIsNotATameButIsOwned(t *testing.T) {
	m := newTrade(t, simtest.Sure, files{
		"quests/tamer.yaml": "{name: Tamer, giver: m, objectives: [{type: tame, mob: goat}]}",
		"quests/owner.yaml": `{name: Owner, giver: m, condition: 'hasPet("goat")', objectives: [{type: kill, mob: rat}]}`,
	})
	m.ash.Load("goat")
	m.ash.Tame()
	m.types(m.wren, "/load mob m", "/quest accept tamer")
	m.wren.Refused("/quest accept owner", "")
	m.types(m.ash, "/trade pet Goat")
	m.agree()
	m.Wait(time.Second)
	m.types(m.wren, "/quest accept owner")
	m.wren.Refused("/quest complete tamer", "")
}

func TestAChangeClearsBothAcceptancesAndLocksForThreeSeconds(t *testing.T) {
	m := newTrade(t)
	ash, wren := m.ash, m.wren
	m.refuses(ash, say("/trade accept"), "nothingOffered")
	m.types(ash, "/trade add fish")
	m.Wait(tradeLock - 2*motion.Tick)
	m.refuses(wren, say("/trade accept"), "tradeLocked")
	m.types(wren, "/trade accept")
	want(t, "Ash sees the acceptance", ash.Trade.Theirs.Accepted, true)
	m.refuses(wren, say("/trade accept"), "acceptedAlready")

	seen := ash.Trade.Revision
	m.types(ash, "/trade remove fish", "/trade add fish")
	want(t, "the acceptance stands", wren.Trade.Mine.Accepted, false)
	m.refuses(ash, &game.AcceptTrade{Revision: ash.Trade.Revision}, "tradeLocked")
	m.Wait(tradeLock)
	m.refuses(ash, &game.AcceptTrade{Revision: seen}, "tradeOutdated")
}

func TestAnAcceptanceDoesNotFitTheNextTrade(t *testing.T) {
	m := newTrade(t)
	m.types(m.ash, "/trade add fish")
	seen := m.wren.Trade.Revision
	m.types(m.ash, "/trade cancel", "/trade Wren")
	m.types(m.wren, "/trade Ash", "/trade gold 500")
	m.Wait(tradeLock)
	m.refuses(m.wren, &game.AcceptTrade{Revision: seen}, "tradeOutdated")
}

func TestTheLockRunsFromWhenAChangeIsSent(t *testing.T) {
	m := newTrade(t)
	m.wren.Lagging = true
	m.types(m.ash, "/trade add fish")
	m.Wait(2 * tradeLock)
	m.wren.Lagging = false
	m.refuses(m.wren, say("/trade accept"), "tradeLocked")
	m.agree()
	want(t, "Wren's fish", m.wren.Count("fish"), 1)
}

// uncheckedTrade has Ash offer 100 gold, in a game whose frames can be delayed.
func uncheckedTrade(t *testing.T) meeting {
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t), Seeds: simtest.Seeds(1), Unchecked: true})
	m := meeting{g, t, g.Join("Ash"), g.Join("Wren")}
	m.types(m.ash, "/set gold 100", "/trade Wren")
	m.types(m.wren, "/trade Ash")
	m.types(m.ash, "/trade gold 100")
	m.Wait(tradeLock)
	return m
}

func TestAChangeThatArrivesLateIsStillShownLocked(t *testing.T) {
	m, delay := uncheckedTrade(t), 2*tradeLock
	client := m.wren.Remote(func() time.Duration { return delay })
	m.types(m.ash, "/trade gold 1")
	delay = 0
	var seen replica.Snapshot
	m.Until("the change", 3*tradeLock, func() bool { client.Latest(&seen); return seen.Trade.Theirs.Gold == 1 })
	locked := m.Until("the lock's end", 2*tradeLock, func() bool { client.Latest(&seen); return seen.Tick >= float64(seen.Trade.Unlocks) })
	wantNear(t, "seconds locked", locked.Seconds(), tradeLock.Seconds(), 0.1)
}

func TestATypedAcceptanceThatArrivesLateAcceptsNoOtherOffer(t *testing.T) {
	m := uncheckedTrade(t)
	delay := 2 * tradeLock
	m.wren.Remote(func() time.Duration { return delay }).Send(say("/Trade  accept"))
	m.Step()
	delay = 0
	m.types(m.ash, "/trade gold 1")
	m.Wait(tradeLock)
	m.types(m.ash, "/trade accept")
	m.Wait(tradeLock)
	want(t, "refusals", m.wren.Reported("tradeOutdated"), 1)
	want(t, "Ash's gold", m.ash.Status.Gold, 100)
}

func TestAPetsHealthAndOrdersDoNotChangeTheOffer(t *testing.T) {
	m := newTrade(t)
	m.types(m.ash, "/set hp 10 pet", "/trade pet Bolt", "/trade add fish 2")
	seen := m.wren.Trade.Revision
	m.Wait(tradeLock)
	m.types(m.ash, "/pet stance passive", "/pet dismiss", "/load item fish")
	m.ash.Do(&protocol.MoveItem{From: m.ash.Slot(0), To: 7})
	want(t, "the revision", m.wren.Trade.Revision, seen)
}

func TestBadOffersAreRefused(t *testing.T) {
	m := newTrade(t, files{"world.yaml": "trade: {offerSlots: 2}"})
	ash, fish := m.ash, game.GoodsID{Item: "fish"}
	m.wren.WithPet("ember", "Cinder")
	m.types(ash, "/load item letter", "/load item honey", "/trade add fish 4", "/trade pet Bolt")
	for line, id := range map[string]notice.ID{
		"add fish 2": "badCount", "add fish 0": "badCount", "add fish -1": "badCount", "add fish 99999999999": "countTooLarge",
		"add cake": "notInBag", "add sword": "takeOffFirst", "add letter": "untradeable", "add honey": "offerFull", "add": "usage",
		"pet Cinder": "noPetNamed", "pet Bolt": "offeredAlready", "remove honey": "notOffered", "remove gold": "notOffered",
		"gold 101": "badGoldOffer", "gold -1": "badGoldOffer", "gold 99999999999999999999": "badGoldOffer", "gold lots": "usage",
		"Wren": "alreadyTrading", "Ash": "inviteSelf", "sell fish": "usage", "accept all": "usage",
	} {
		m.refuses(ash, say("/trade "+line), id)
	}
	m.refuses(ash, &game.OfferGoods{Goods: fish, Count: math.MinInt32}, "badCount")
	m.refuses(ash, &game.OfferGoods{Goods: fish, Count: 6}, "badCount")
	m.refuses(ash, &game.OfferGoods{Goods: game.GoodsID{Item: "fish", Gear: "forged"}, Count: 1}, "itemGone")
	m.refuses(ash, &game.OfferGoods{Goods: game.GoodsID{Pet: m.wren.Named("Cinder").ID}, Count: 1}, "notInRoster")
	m.refuses(ash, &game.OfferGoods{Goods: game.GoodsID{Pet: ash.Named("Bolt").ID}, Count: 2}, "badCount")
	m.refuses(ash, &game.OfferGoods{Count: 1}, "notInRoster")
	m.refuses(ash, &game.OfferGold{Gold: math.MinInt64}, "badGoldOffer")

	moss := m.Join("Moss")
	m.refuses(moss, say("/trade Ash"), "busyTrading")
	m.refuses(moss, &game.AcceptTrade{Revision: ash.Trade.Revision}, "notTrading")
	m.types(ash, "/trade cancel", "/goto 52 22")
	m.refuses(moss, say("/trade Ash"), "tooFarToTrade")
	m.refuses(ash, say("/trade accept"), "notTrading")
}

func TestARequestToTradeOrDuelIsAnsweredByVerbOrWithdrawn(t *testing.T) {
	for _, command := range []string{"/trade", "/duel"} {
		m := newRivals(t)
		begun := func() bool { return m.ash.Trade.With != "" || m.ash.Duel.Level > 0 }
		m.types(m.ash, command+" Wren", command+" cancel")
		m.wren.Refused(command+" accept", "")
		m.types(m.wren, command+" Ash")
		m.types(m.ash, command+" decline")
		want(t, "begun without consent", begun(), false)
		m.Wait(time.Minute)
		m.types(m.ash, command+" Wren")
		m.types(m.wren, command+" accept")
		want(t, "begun", begun(), true)
	}
}

func TestAPlayerNamedLikeAVerbCanBeTradedWith(t *testing.T) {
	g, ash := newGame(t)
	gold := g.Join("Gold")
	ash.Type("/trade gold")
	gold.Type("/trade ash")
	want(t, "Ash's partner", ash.Trade.With, "Gold")
}

func TestNothingMovesUnlessEverythingFits(t *testing.T) {
	for name, c := range map[string]struct {
		fill, offer, makeRoom string
		own, others           notice.ID
	}{
		"bag":    {"/load item cap 2", "add fish", "add cap", "noRoomInYourBag", "noRoomInTheirBag"},
		"roster": {"/use ember_charm", "pet Bolt", "pet Ember Fox", "noRoomForYourPet", "noRoomForPet"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newTrade(t, files{"world.yaml": "{player: {bagSlots: 2}, pets: {rosterCap: 1}}"})
			ash, wren := m.ash, m.wren
			if name == "roster" {
				m.types(wren, "/load item ember_charm")
			}
			m.types(wren, c.fill, "/trade gold 10")
			m.types(ash, "/trade "+c.offer)
			m.Wait(tradeLock)
			want(t, "both are warned", ash.Trade.Obstacle != "" && wren.Trade.Obstacle != "", true)
			m.types(ash, "/trade accept")
			m.refuses(wren, say("/trade accept"), c.own)
			want(t, "Ash is told why", ash.Reported("tradeBlocked"), 1)

			m.types(wren, "/trade gold 11")
			m.Wait(tradeLock)
			m.types(wren, "/trade accept")
			m.refuses(ash, say("/trade accept"), c.others)

			// What leaves makes room for what comes.
			m.types(wren, "/trade "+c.makeRoom)
			m.agree()
			want(t, "Ash's gold", ash.Status.Gold, 111)
		})
	}
}

// No command makes a player this rich, so this one starts from saves.
func TestATradeIsRefusedAtTheCeilingOfGold(t *testing.T) {
	catalog := simtest.Catalog(t, files{"world.yaml": "trade: {lockSeconds: 0}"})
	field, told := sim.New(catalog, "field", 1), map[notice.ID]string{}
	field.Observe(func(name string, n *notice.Notice) { told[n.ID()] = name })
	join := func(name string) protocol.ID {
		c, err := sim.NewCharacter(catalog, name, formula.Mage)
		testutil.Must(t, err)
		c, err = sim.ParseCharacter(bytes.Replace(c.JSON(), []byte(`"gold":0`), fmt.Append(nil, `"gold":`, int64(1<<53-1)), 1))
		testutil.Must(t, err)
		return field.Join(c, protocol.RolePlayer)
	}
	ash, wren := join("Ash"), join("Wren")
	both := func(ashes, wrens string) {
		field.Command(ash, say(ashes))
		field.Command(wren, say(wrens))
		field.Tick(time.Unix(0, 0))
	}
	both("/trade Wren", "/trade Ash")
	both("/trade gold 2", "")
	both("/trade accept", "/trade accept")
	want(t, "who is refused", told["yourPurseFull"], "Wren")
	both("", "/trade gold 1")
	both("/trade accept", "/trade accept")
	want(t, "Wren is at the ceiling", bytes.Contains(field.Save(wren).JSON(), fmt.Append(nil, `"gold":`, int64(1<<53))), true)
}
