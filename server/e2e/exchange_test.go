package e2e

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// dealers trade in pairs, the first with the second and so on. The last only writes
// letters, and is offline for every other round.
var dealers = []string{"Ash", "Wren", "Moss", "Fern", "Reed"}

// exchange is a yard where players trade and write to each other as fast as they
// can, and nothing but eggs is made or used up. Each deal leaves a trace that lasts: a letter's
// text is its serial number, and in a trade the first of a pair also hands over one pebble.
type exchange struct {
	*host
	dice    *rand.Rand
	names   []string
	tokens  []string
	players []*player
	total   map[string]int64
	serial  int
	// sent has the text of each letter that its sender has been told of, and emptied
	// of each that its recipient has seen with nothing left in it.
	sent, emptied map[string]bool
	// trades counts those that each player has been told are complete.
	trades []int64
	// tames counts the success messages that each has heard.
	tames []int
	// heirs has the pet of each egg that its breeder has been shown.
	heirs []protocol.PetID
}

func newExchange(t *testing.T, seed uint64) *exchange {
	x := &exchange{
		host: newYard(t), dice: rand.New(rand.NewPCG(seed, 0)),
		sent: map[string]bool{}, emptied: map[string]bool{},
	}
	// What a pet dug up would look like a duplicate.
	x.override("world.yaml", `{startMap: yard, pets: {rosterCap: 4}, quirks: {findsPerDay: 0}, player: {talkRange: 30, bagSlots: 8, stackSize: 9999, mailLetters: 1000},
  stable: {capacity: 2}, breeding: {rareFertility: 3, hatchBlocks: 2},
  trade: {lockSeconds: 0, range: 30}, mail: {lettersPerMinute: 0}}`)
	x.override("items/acorn.yaml", "name: Acorn")
	x.override("entities/groom/groom.yaml", "{name: Groom, aggression: friendly, keeper: {enabled: true}}")
	x.override("loaders/groom.yaml", "rules: [{mob: groom, room: yard, at: {x: 14.5, y: 14.5}}]")
	for _, name := range dealers[1:] {
		x.addBuilder(name)
	}
	x.serveAsProcess()
	for _, name := range dealers {
		x.enrol(x.address, name)
	}
	x.total = holdings(x.players)
	return x
}

// enrol brings in a builder, with something of everything to part with.
func (x *exchange) enrol(address, name string) {
	p := join(x.t, address, logIn(name))
	if p.send("/set gold 100000"); len(x.players)%2 == 0 {
		p.send("/load item pebble 999")
	} else {
		p.send("/load item pebble")
	}
	for _, line := range []string{"/load item acorn 500", "/load item wisp_charm 5", "/use wisp_charm", "/use wisp_charm"} {
		p.say(line)
	}
	x.names, x.tokens, x.players = append(x.names, name), append(x.tokens, p.Session.Token), append(x.players, p)
	x.trades, x.tames = append(x.trades, 0), append(x.tames, 0)
}

// allPets returns the pets that a player is shown, wherever they are. An egg's is known only by its id, and as bred.
func (p *player) allPets() []protocol.Pet {
	pets := slices.Concat(p.Roster.Pets, p.Stable.Pets)
	for _, egg := range p.Stable.Eggs {
		pets = append(pets, protocol.Pet{ID: egg.Pet, Lineage: game.Lineage{Generation: 1}})
	}
	for _, stack := range p.Bag {
		pets = append(pets, stack.Pet)
	}
	for _, letter := range p.Mail {
		pets = append(pets, letter.Holds.Pet)
	}
	return pets
}

// holdings counts the gold, each item and each pet that players are shown. A pet
// that was bred is counted against the fertility that its two parents spent.
func holdings(players []*player) map[string]int64 {
	total := map[string]int64{}
	for _, p := range players {
		stacks := slices.Clone(p.Bag)
		total["gold"] += p.Status.Gold
		for _, letter := range p.Mail {
			stacks, total["gold"] = append(stacks, letter.Holds), total["gold"]+letter.Gold
		}
		for _, stack := range stacks {
			total[string(stack.Item)] += int64(stack.Count)
		}
		for _, pet := range p.allPets() {
			if total["spent fertility"] += int64(pet.Bred); pet.Lineage.Generation > 0 {
				total["spent fertility"] -= 2
			} else {
				total[string(pet.ID)]++
			}
		}
	}
	delete(total, "") // empty slots
	return total
}

// deal keeps the first so many players busy until done.
func (x *exchange) deal(online int, done func() bool) {
	awaited := make([]uint32, online)
	for ; !done(); time.Sleep(2 * time.Millisecond) {
		for i, p := range x.players[:online] {
			if x.listen(i); p.Synced >= awaited[i] {
				x.act(i)
				awaited[i] = p.client.Sync()
			}
		}
	}
}

func (x *exchange) listen(i int) {
	p := x.players[i]
	for _, line := range p.client.TakeNews().Lines {
		if _, text, quoted := strings.Cut(line.Text, "“"); quoted && strings.HasPrefix(line.Text, "Your letter to") {
			x.sent[strings.TrimSuffix(text, "”")] = true
		} else if strings.Contains(line.Text, "is complete") {
			x.trades[i]++
		} else if strings.HasPrefix(line.Text, "You tamed") {
			x.tames[i]++
		}
	}
	p.client.Latest(&p.Snapshot)
	for _, egg := range p.Stable.Eggs {
		if !slices.Contains(x.heirs, egg.Pet) {
			x.heirs = append(x.heirs, egg.Pet)
		}
	}
	for _, letter := range p.Mail {
		if letter.Empty() {
			x.emptied[letter.Text] = true
		}
	}
}

// some returns a slot of anything but pebbles, and a number of what it holds.
func (x *exchange) some(p *player) (protocol.SlotRef, int32) {
	for _, slot := range x.dice.Perm(len(p.Bag)) {
		if stack := p.Bag[slot]; stack.Item != "" && stack.Item != "pebble" {
			return stack.Ref(slot), min(stack.Count, 1+x.dice.Int32N(50))
		}
	}
	return protocol.SlotRef{}, 0
}

// tend has a player who sees a keeper breed, store or fetch pets, and walk so that eggs hatch.
func (x *exchange) tend(p *player) {
	pets := slices.Concat(p.Roster.Pets, p.Stable.Pets)
	keeper := slices.IndexFunc(p.Entities, func(e replica.Entity) bool { return e.Services&game.ServiceKeeper != 0 })
	if keeper < 0 || len(pets) == 0 {
		return
	}
	mob, pet, mate := p.Entities[keeper].ID, pets[x.dice.IntN(len(pets))], pets[x.dice.IntN(len(pets))]
	switch roll := x.dice.IntN(5); {
	case roll == 0:
		p.client.Send(&game.Breed{Mob: mob, First: pet.ID, Second: mate.ID, Fertility: pet.Fertility})
	case roll < 3:
		p.client.Send(&game.StableOrder{Mob: mob, Verb: game.StableStore, Pet: pet.ID})
	default:
		p.client.Send(&game.StableOrder{Mob: mob, Verb: game.StableFetch, Pet: pet.ID})
	}
	p.client.WalkTo(gmath.Vec{X: 8.5 + 5*x.dice.Float64(), Y: 14.5})
}

func (x *exchange) act(i int) {
	p, partner := x.players[i], i^1
	ref, count := x.some(p)
	switch roll := x.dice.IntN(27); {
	case roll < 9:
		x.serial++
		p.client.Send(&game.SendLetter{To: x.names[x.dice.IntN(len(x.names))], Text: fmt.Sprint(x.serial), Gold: 1 + x.dice.Int64N(99), From: ref, Count: count})
	case roll < 15:
		p.client.Send(&protocol.TakeMail{KeepText: true})
	case roll < 19:
		x.tend(p)
	}
	switch trade, roll := p.Trade, x.dice.IntN(100); {
	case p.Map.ID == "barn":
		p.send("/goto yard")
	case roll < 2:
		p.send("/goto 11 10.5") // into the portal
	case partner >= len(x.names):
	case trade.With == "":
		p.send("/trade " + x.names[partner])
	case trade.Obstacle != "":
		p.send("/trade cancel")
	case trade.Mine.Empty():
		if i < partner {
			p.client.Send(&game.OfferGoods{Goods: game.GoodsID{Item: "pebble"}, Count: 1})
		}
		p.client.Send(&game.OfferGold{Gold: 1 + x.dice.Int64N(99)})
		if pets := p.Roster.Pets; len(pets) > 0 && roll%2 == 0 {
			ref, count = protocol.SlotRef{Pet: pets[0].ID}, 1
		}
		p.client.Send(&game.OfferGoods{Goods: game.GoodsID{Item: ref.Item, Pet: ref.Pet}, Count: count})
	case !trade.Theirs.Empty():
		p.client.Send(&game.AcceptTrade{Revision: trade.Revision})
	}
}

// dealUntilBusy returns once there has been a new trade and a new letter, so that no round is idle on a slow machine.
func (x *exchange) dealUntilBusy(online int) {
	trades, letters, deadline := x.trades[0]+x.trades[2], len(x.sent), time.Now().Add(patience)
	busy := func() bool { return x.trades[0]+x.trades[2] > trades && len(x.sent) > letters }
	if x.deal(online, func() bool { return busy() || time.Now().After(deadline) }); !busy() {
		x.t.Fatal("nothing was traded, or no letter sent")
	}
}

// wantAll logs everybody in to a host, and checks that it has everything once, and every deal that anybody was told of.
func (x *exchange) wantAll(h *host) {
	for i, token := range x.tokens {
		x.players[i] = join(x.t, h.address, replica.Credentials{Token: token})
	}
	must(x.t, x.checkDeals(x.total))
}

// checkDeals compares what the players are shown with want, and with what they have been told.
func (x *exchange) checkDeals(want map[string]int64) error {
	arrived := map[string]bool{}
	for _, p := range x.players {
		for _, letter := range p.Mail {
			if arrived[letter.Text] || x.emptied[letter.Text] && !letter.Empty() {
				return fmt.Errorf("letter %s has arrived twice, or is full again", letter.Text)
			}
			arrived[letter.Text] = true
		}
	}
	got := holdings(x.players)
	for _, thing := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		if got[thing] != want[thing] {
			return fmt.Errorf("the players have %d of %s, want %d", got[thing], thing, want[thing])
		}
	}
	for _, id := range x.heirs {
		has := func(p *player) bool {
			return slices.ContainsFunc(p.allPets(), func(pet protocol.Pet) bool { return pet.ID == id })
		}
		if !slices.ContainsFunc(x.players, has) {
			return fmt.Errorf("the egg of pet %s was laid, and is gone", id)
		}
	}
	for text := range x.sent {
		if !arrived[text] {
			return fmt.Errorf("letter %s was sent, and has not arrived", text)
		}
	}
	for second := 1; second < len(x.players); second += 2 {
		stored := x.players[second].pebbles() - 1
		if told := max(x.trades[second-1], x.trades[second]); stored < told {
			return fmt.Errorf("%s's pair was told of %d trades, and %d stand", x.names[second], told, stored)
		}
		x.trades[second-1], x.trades[second] = stored, stored
	}
	return nil
}

func TestKillsAtRandomMomentsTakeBackNoTradeOrLetter(t *testing.T) {
	t.Parallel()
	// A new world now and then keeps the mailboxes from filling up.
	const roundsEach = 40
	for first := 0; first < *crashRounds; first += roundsEach {
		t.Run("", func(t *testing.T) {
			x, rounds := newExchange(t, uint64(first)), min(roundsEach, *crashRounds-first)
			for round := range rounds {
				x.killAndCheck(len(dealers) - round%2)
			}
			for i, name := range x.names {
				x.wantHistoryAgrees(name, x.players[i])
			}
			t.Logf("%d kills, %d trades, %d letters and %d eggs", rounds, x.trades[0]+x.trades[2], len(x.sent), len(x.heirs))
		})
	}
}

func (x *exchange) killAndCheck(online int) {
	for _, p := range x.players[online:] {
		p.client.Close()
	}
	x.dealUntilBusy(online)
	end := time.Now().Add(time.Duration(x.dice.IntN(600)) * time.Millisecond)
	x.deal(online, func() bool { return time.Now().After(end) })

	x.stop()
	for i, p := range x.players {
		p.client.Close()
		x.listen(i)
	}
	x.wantAll(x.serveAsProcess())
}

func TestABackupTakenAmidTradesHasTheLettersOnTheirWay(t *testing.T) {
	x, file, online := newExchange(t, 1), filepath.Join(t.TempDir(), "backup.zip"), len(dealers)-1
	x.players[online].client.Close()
	x.players[0].say("/mail item Reed wisp_charm")
	x.players[0].say("/mail send Reed Welcome back")
	x.dealUntilBusy(online)
	sent, emptied, trades, heirs := maps.Clone(x.sent), maps.Clone(x.emptied), slices.Clone(x.trades), slices.Clone(x.heirs)
	sent["Welcome back"] = true

	backup, finished := x.command("backup", file), make(chan error, 1)
	go func() { finished <- backup.Run() }()
	x.deal(online, func() bool { return len(finished) > 0 })
	must(t, <-finished)

	restored := &host{t: t, data: t.TempDir()}
	restored.run("restore", file)
	x.sent, x.emptied, x.trades, x.heirs = sent, emptied, trades, heirs
	x.wantAll(restored.serveAsProcess())
}
