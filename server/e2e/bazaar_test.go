package e2e

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

var crashRounds = flag.Int("rounds", 3, "how often the crash test kills the server")

const (
	startingGold = 100_000
	pebblePrice  = 2
)

// bazaar is a yard where three players tame, buy, claim mail and cross portals as fast as they can.
type bazaar struct {
	*host
	dice    *rand.Rand
	tokens  []string
	players []*player
	// tames counts the success messages that each has heard.
	tames []int
	// crossings counts the changes of map that they have seen.
	crossings int
}

func newBazaar(t *testing.T, seed uint64) *bazaar {
	b := &bazaar{host: newYard(t), dice: rand.New(rand.NewPCG(seed, 0)), tames: make([]int, 3)}
	// Taming XP counts the tames, so no quirk may add to it.
	b.override("world.yaml", `{startMap: yard, pets: {rosterCap: 200}, quirks: {perCreature: 0}, player: {bagSlots: 2, stackSize: 9999, mailLetters: 1000, talkRange: 30},
  taming: {maxChance: 1, channelSeconds: 0, cooldownSeconds: 0, range: 30, xp: 50}}`)
	b.override("items/pebble.yaml", "{name: Pebble, value: 1}")
	b.override("entities/trader/trader.yaml", "{name: Trader, art: {from: goat}, merchant: {profit: 2, inventory: [{item: pebble}]}}")
	b.override("loaders/bazaar.yaml", "{respawnSeconds: 0, rules: [{mob: trader, room: yard}, {mob: lamb, room: yard, count: 4}, {mob: wisp, room: yard, count: 8}]}")
	b.addBuilder("Wren")
	b.addBuilder("Moss")
	b.serveAsProcess()
	for _, name := range []string{"Ash", "Wren", "Moss"} {
		p := join(t, b.address, logIn(name))
		p.say("/set gold 100000")
		p.say("/buy pebble") // which saves the gold too
		b.tokens, b.players = append(b.tokens, p.Session.Token), append(b.players, p)
	}
	return b
}

// trade keeps everybody busy until done.
func (b *bazaar) trade(done func() bool) {
	awaited := make([]uint32, len(b.players))
	for ; !done(); time.Sleep(2 * time.Millisecond) {
		for i, p := range b.players {
			if b.listen(i); p.Synced >= awaited[i] {
				p.client.Send(b.choose(p))
				awaited[i] = p.client.Sync()
			}
		}
	}
}

func (b *bazaar) listen(i int) {
	p := b.players[i]
	for _, line := range p.client.TakeNews().Lines {
		if strings.HasPrefix(line.Text, "You tamed") {
			b.tames[i]++
		}
	}
	from := p.Map.ID
	p.client.Latest(&p.Snapshot)
	if p.Map.ID != from {
		b.crossings++
	}
}

func (b *bazaar) choose(p *player) protocol.Message {
	if p.Map.ID == "barn" {
		return &protocol.Say{Text: "/goto yard"}
	}
	choices := []protocol.Message{&protocol.Say{Text: "/goto 11 10.5"}} // into the portal
	for _, mob := range p.inView(protocol.KindMob) {
		if mob.Tameable && b.dice.IntN(4) == 0 {
			choices = append(choices, &protocol.Tame{Target: mob.ID})
		} else if mob.Entity == "trader" {
			choices = append(choices, &protocol.Buy{Mob: mob.ID, Item: "pebble", Count: 1})
		}
	}
	for slot, stack := range p.Bag {
		if stack.Pet.ID != "" {
			choices = append(choices, &protocol.UseItem{From: stack.Ref(slot)})
		}
	}
	choices = append(choices, &protocol.TakeMail{})
	return choices[b.dice.IntN(len(choices))]
}

func (p *player) pebbles() (n int64) {
	for _, stack := range p.Bag {
		if stack.Item == "pebble" {
			n += int64(stack.Count)
		}
	}
	return n
}

// wantAll checks that after holds, exactly once, all that told had been told of.
func wantAll(t *testing.T, after, told *player, tames int) {
	t.Helper()
	kept, stages := map[protocol.PetID]int{}, []string{"mail", "bag", "roster"}
	for _, k := range after.keepings() {
		kept[k.id] = 1 + slices.Index(stages, k.place)
	}
	if n := len(after.keepings()); n != len(kept) || n != int(after.Status.TamingXP)/50 || n < tames {
		t.Fatalf("%d pets with %d ids, for %d Taming XP and %d success messages", n, len(kept), after.Status.TamingXP, tames)
	}
	for _, k := range told.keepings() {
		if kept[k.id] <= slices.Index(stages, k.place) {
			t.Fatalf("a pet that was seen in the %s is lost or has gone back", k.place)
		}
	}
	if after.pebbles() < told.pebbles() || after.Status.Gold != startingGold-pebblePrice*after.pebbles() {
		t.Fatalf("%d pebbles and %d gold, after being told of %d pebbles", after.pebbles(), after.Status.Gold, told.pebbles())
	}
}

func TestKillsAtRandomMomentsLoseAndDoubleNothing(t *testing.T) {
	t.Parallel()
	// A new world now and then keeps the rosters from filling up.
	const roundsEach = 40
	for first := 0; first < *crashRounds; first += roundsEach {
		t.Run("", func(t *testing.T) {
			b := newBazaar(t, uint64(first))
			for range min(roundsEach, *crashRounds-first) {
				b.killAndCheck()
			}
			t.Logf("%v tames, %d crossings, and %d purchases by the first player", b.tames, b.crossings, b.players[0].pebbles())
		})
	}
}

func (b *bazaar) killAndCheck() {
	// The wait starts at a tame and a crossing, so that no round is idle on a slow machine.
	crossings := b.crossings
	busy := func(tames int) bool { return b.tames[0] > tames && b.crossings > crossings }
	before, delay, deadline := b.tames[0], time.Duration(b.dice.IntN(600))*time.Millisecond, time.Now().Add(patience)
	b.trade(func() bool { return busy(before) || time.Now().After(deadline) })
	if !busy(before) {
		b.t.Fatal("nothing was tamed, or nobody crossed")
	}
	end := time.Now().Add(delay)
	b.trade(func() bool { return time.Now().After(end) })

	b.stop()
	for i, p := range b.players {
		p.client.Close()
		b.listen(i)
	}
	b.serveAsProcess()
	for i, told := range b.players {
		b.players[i] = join(b.t, b.address, replica.Credentials{Token: b.tokens[i]})
		wantAll(b.t, b.players[i], told, b.tames[i])
	}
}

func TestABackupTakenUnderLoadRestoresWithEveryPet(t *testing.T) {
	b, file := newBazaar(t, 1), filepath.Join(t.TempDir(), "backup.zip")
	deadline := time.Now().Add(patience)
	b.trade(func() bool { return slices.Min(b.tames) >= 4 || time.Now().After(deadline) })
	tames := slices.Clone(b.tames)
	var told []player
	for _, p := range b.players {
		told = append(told, *p)
	}

	backup, finished := b.command("backup", file), make(chan error, 1)
	go func() { finished <- backup.Run() }()
	b.trade(func() bool { return len(finished) > 0 })
	must(t, <-finished)

	restored := &host{t: t, data: t.TempDir()}
	restored.run("restore", file)
	restored.serveAsProcess()
	for i, token := range b.tokens {
		wantAll(t, join(t, restored.address, replica.Credentials{Token: token}), &told[i], max(tames[i], 4))
	}
}
