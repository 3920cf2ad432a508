package scenario_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

var exchanges = flag.Int("exchanges", 1000, "how many trades and letters the conservation test completes")

// cramped keeps bags, rosters and mailboxes close to full.
var cramped = files{
	"world.yaml": `{player: {bagSlots: 8, mailLetters: 5, stackSize: 20}, pets: {rosterCap: 3},
  stable: {capacity: 2}, breeding: {rareFertility: 3, hatchBlocks: 4},
  trade: {lockSeconds: 0}, mail: {lettersPerMinute: 0}}`,
	"loaders/groom.yaml": "rules: [{mob: groom, room: plain, at: {x: 40.5, y: 20.5}}]",
}

// census counts gold, each item, and each pet and piece of gear with all that it is.
type census map[string]int64

type countedPet struct {
	ID, Species string
	Level, XP   int
	ReviveAt    int64
	Bred        int64
	Lineage     game.Lineage
}

type countedStack struct {
	Item  string
	Count int64
	Pet   *countedPet
	Gear  json.RawMessage
}

// counted is a character or a letter.
type counted struct {
	Gold      int64
	Holds     countedStack
	Bag       []countedStack
	Equipment map[string]countedStack
	Pets      []countedPet
	Stable    []countedPet
	Eggs      []countedStack
	Mail      []counted
}

func (c census) add(of counted) {
	c["gold"] += of.Gold
	stacks := slices.Concat([]countedStack{of.Holds}, of.Bag, of.Eggs)
	for _, s := range of.Equipment {
		stacks = append(stacks, s)
	}
	for _, s := range stacks {
		if s.Count > 0 {
			c[s.Item+string(s.Gear)] += s.Count
		}
		if s.Pet != nil {
			c.addPet(*s.Pet)
		}
	}
	for _, pet := range slices.Concat(of.Pets, of.Stable) {
		c.addPet(pet)
	}
	for _, letter := range of.Mail {
		c.add(letter)
	}
}

// addPet counts a pet that was bred against the fertility that its two parents spent, so that the sum stays 0.
func (c census) addPet(pet countedPet) {
	const balance = "fertility spent on no pet"
	c[balance] += pet.Bred
	if pet.Bred = 0; pet.Lineage.Generation > 0 {
		c[balance] -= 2
	} else {
		c[fmt.Sprint(pet)]++
	}
}

// fair is a world where nothing but eggs is made or used up, and everything keeps changing hands.
type fair struct {
	*rand.Rand
	t       *testing.T
	g       *simtest.Game
	db      store.Store
	players []*simtest.Player
	ids     []store.AccountID
	total   census
	// seen counts what has happened. A trade or a letter counts once a player has been told that it is stored.
	seen map[string]int
	// trouble is what is wrong with the disk, and troubledFor for how many ticks it has been.
	trouble     string
	troubledFor int
}

func newFair(t *testing.T, seed uint64) *fair {
	f := &fair{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, db: openStore(t), seen: map[string]int{}}
	f.g = simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, armoury, market, cramped), Seeds: simtest.Seeds(seed), Store: f.db, Unchecked: true})
	for i := range 12 {
		p := f.g.Join(fmt.Sprint("p", i)).WithPet("hound", "Bolt").WithPet("ember", "Cinder").WithPet("ember", "Coal")
		for _, line := range []string{
			"/pet store Coal", "/set hp 0 pet", "/load mob m", "/set gold 5000", "/craft axe", "/purge", "/load item ember_charm 2", "/load item fish 30", "/load item honey 5",
		} {
			p.Type("%s", line)
		}
		account, err := f.db.Account(t.Context(), p.Name)
		testutil.Must(t, err)
		f.players, f.ids = append(f.players, p), append(f.ids, account.ID)
	}
	f.g.Restart()
	f.total = f.count(f.storedCharacters())
	return f
}

func (f *fair) storedCharacters() (documents [][]byte) {
	for _, id := range f.ids {
		save, err := f.db.Character(f.t.Context(), id)
		testutil.Must(f.t, err)
		documents = append(documents, save.Document)
	}
	return documents
}

// count adds up characters, and the letters on their way.
func (f *fair) count(documents [][]byte) census {
	for _, id := range f.ids {
		letters, err := f.db.LettersTo(f.t.Context(), id)
		testutil.Must(f.t, err)
		for _, letter := range letters {
			documents = append(documents, letter.Document)
		}
	}
	c := census{}
	for _, document := range documents {
		var one counted
		testutil.Must(f.t, json.Unmarshal(document, &one))
		c.add(one)
	}
	return c
}

func (f *fair) wantAll(where string, documents [][]byte) {
	f.seen["counts of what is "+where]++
	got := f.count(documents)
	if maps.Equal(got, f.total) {
		return
	}
	for what, n := range f.total {
		got[what] -= n
	}
	maps.DeleteFunc(got, func(_ string, n int64) bool { return n == 0 })
	f.t.Fatalf("after %v, what is %s is out by %v", f.seen, where, got)
}

func (f *fair) chance(percent float64) bool { return f.Float64()*100 < percent }

func (f *fair) act(p *simtest.Player) {
	switch roll := f.IntN(100); {
	case p.Leaving():
	case !p.Online():
		if f.chance(20) {
			p.Connect()
		}
	case roll < 1:
		f.seen["disconnects"]++
		p.LogOut()
	case roll < 2:
		f.seen["portals"]++
		p.Queue(say(map[bool]string{true: "/goto 41 16", false: "/goto 10 15"}[p.Map.ID == "field"]))
	case roll < 17:
		p.Queue(f.chore(p)) // also with things that are on offer
	case roll < 20:
		f.tend(p) // likewise
	case p.Trade.With != "":
		f.haggle(p)
	case len(p.Invitations) > 0:
		p.Queue(&game.Reply{Activity: game.ActivityTrade, Accept: true})
	default:
		for _, i := range f.Perm(len(f.players)) {
			if other := f.players[i]; other != p && other.Online() && other.Map == p.Map && other.Trade.With == "" {
				p.Queue(&game.Invite{Activity: game.ActivityTrade, Name: other.Name})
				break
			}
		}
	}
}

// some returns a slot of the bag, which may be empty, and a number of what it holds.
func (f *fair) some(p *simtest.Player) (protocol.SlotRef, int32) {
	if len(p.Bag) == 0 {
		return protocol.SlotRef{}, 0
	}
	slot := f.IntN(len(p.Bag))
	return p.Slot(slot), min(p.Bag[slot].Count, 1+f.Int32N(25))
}

func (f *fair) chore(p *simtest.Player) protocol.Message {
	to, gold := pick(f.Rand, f.players).Name, f.Int64N(p.Status.Gold/4+2)
	switch ref, count := f.some(p); f.IntN(10) {
	case 0, 1, 2:
		return &game.SendLetter{To: to, Text: "For you", Gold: gold, From: ref, Count: count}
	case 3:
		return say(pick(f.Rand, []string{fmt.Sprint("/mail gold ", to, " ", gold), fmt.Sprint("/mail item ", to, " ", ref.Item, " ", count)}))
	case 4:
		return say(pick(f.Rand, []string{"/equip axe", "/unequip weapon", "/drop ember_charm", "/pet spawn Cinder", "/pet dismiss"}))
	default:
		return &protocol.TakeMail{}
	}
}

// tend breeds, stores or fetches pets, and takes a step that brings an egg nearer to hatching.
func (f *fair) tend(p *simtest.Player) {
	if pets := slices.Concat(p.Roster.Pets, p.Stable.Pets); len(pets) > 0 {
		name, mate := pick(f.Rand, pets).Name, pick(f.Rand, pets).Name
		p.Queue(say(fmt.Sprintf("/pet breed %q %q", name, mate)), say(pick(f.Rand, []string{"/pet store ", "/pet fetch "})+name))
	}
	for _, heading := range [...]motion.Heading{motion.East, motion.West} {
		p.Steer(motion.Input{Walk: true, Heading: heading})
	}
	p.Steer(motion.Input{})
}

func (f *fair) haggle(p *simtest.Player) {
	switch trade := p.Trade; {
	case trade.Obstacle != "" && f.chance(50), f.chance(1):
		p.Queue(&game.AcceptTrade{Revision: trade.Revision}, &game.CancelTrade{})
	case trade.Mine.Empty() || f.chance(3):
		p.Queue(&game.OfferGold{Gold: f.Int64N(p.Status.Gold/4 + 1)})
		if ref, count := f.some(p); f.chance(70) {
			p.Queue(&game.OfferGoods{Goods: game.GoodsID{Item: ref.Item, Gear: ref.Gear, Pet: ref.Pet}, Count: count})
		}
		if len(p.Roster.Pets) > 0 && f.chance(35) {
			p.Queue(&game.OfferGoods{Goods: game.GoodsID{Pet: pick(f.Rand, p.Roster.Pets).ID}, Count: 1})
		}
	case !trade.Mine.Accepted:
		p.Queue(&game.AcceptTrade{Revision: trade.Revision})
	}
}

func (f *fair) setTrouble(trouble string) {
	f.trouble, f.troubledFor = trouble, 0
	f.g.StallStore(trouble == "stalls")
	f.g.FailWrites(map[string]simtest.Failure{"full disks": simtest.DiskFull, "lost answers": simtest.AnswerLost}[trouble])
}

// disturb now and then breaks or mends the disk, and stops the server, most often while it is broken.
func (f *fair) disturb() {
	switch troubled := f.trouble != ""; {
	case troubled && f.chance(6), f.chance(0.3):
		f.seen["crashes"]++
		f.setTrouble("")
		f.wantAll("stored", f.storedCharacters())
		f.g.Crash()
	case f.chance(0.5):
		f.seen["restarts"]++
		f.setTrouble("")
		f.g.Restart()
	case troubled && f.chance(15):
		f.setTrouble("")
	case !troubled && f.chance(4):
		f.setTrouble(pick(f.Rand, []string{"stalls", "full disks", "lost answers"}))
		f.seen[f.trouble]++
	}
}

func (f *fair) listen(p *simtest.Player) {
	for _, line := range p.Lines {
		with, traded := strings.CutPrefix(line.Text, "The trade with ")
		other, _, completed := strings.Cut(with, " is complete")
		traded, sent := traded && completed, strings.HasPrefix(line.Text, "Your letter to ")
		switch {
		case (traded || sent) && f.troubledFor > 1:
			f.t.Fatalf("amid %s, %s was told: %s", f.trouble, p.Name, line.Text)
		case traded && p.Name < other: // both are told
			f.seen["trades"]++
		case sent:
			f.seen["letters"]++
		}
	}
	for what, ids := range map[string][]notice.ID{
		"full bags": {"bagFull", "mailLeft", "noRoomInYourBag", "noRoomInTheirBag"}, "full rosters": {"noRoomForYourPet", "noRoomForPet"}, "full mailboxes": {"mailboxClosed"},
		"pets stored": {"petStored"}, "pets fetched": {"petFetched"}, "full stables": {"stableFull"}, "eggs laid": {"eggLaid"}, "eggs hatched": {"hatched", "hatchedStabled"},
	} {
		for _, id := range ids {
			f.seen[what] += p.Reported(id)
		}
	}
	p.Forget()
}

func (f *fair) run(exchanges int) {
	for tick := 0; f.seen["trades"]+f.seen["letters"] < exchanges; tick++ {
		if tick > 10*exchanges {
			f.t.Fatalf("nothing moves any more, after %v", f.seen)
		}
		f.disturb()
		for _, p := range f.players {
			f.act(p)
		}
		f.g.Skip(3 * time.Second) // so that periodic saves fall between the commits
		if f.g.Step(); f.trouble != "" {
			f.troubledFor++
		}
		for _, p := range f.players {
			f.listen(p)
		}
		if tick%8 == 0 {
			f.wantAll("stored", f.storedCharacters())
		}
		// A letter whose commit is unwritten is in neither a character nor the store.
		if tick%8 == 4 && f.trouble == "" {
			f.wantAll("played", f.g.Documents())
		}
	}

	f.setTrouble("")
	f.g.Wait(time.Second)
	for _, p := range f.players {
		if !p.Online() {
			p.LogIn()
		}
	}
	f.g.Restart()
	f.wantAll("played", f.g.Documents())
	waiting, err := f.db.Recipients(f.t.Context())
	testutil.Must(f.t, err)
	want(f.t, "players with letters still on their way", len(waiting), 0)
}

func TestRandomTradesAndLettersConserveEveryPetItemAndCoin(t *testing.T) {
	t.Parallel()
	const most = 25_000 // in one world
	var mu sync.Mutex
	seen := map[string]int{}
	t.Cleanup(func() {
		for _, what := range []string{
			"trades", "letters", "disconnects", "portals", "full bags", "full rosters", "full mailboxes", "restarts", "crashes",
			"pets stored", "pets fetched", "full stables", "eggs laid", "eggs hatched",
			"stalls", "full disks", "lost answers", "counts of what is stored", "counts of what is played",
		} {
			if t.Logf("%d %s", seen[what], what); seen[what] == 0 {
				t.Errorf("the run has had no %s", what)
			}
		}
	})
	for first := 0; first < *exchanges; first += most {
		seed := uint64(1 + first/most)
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			f := newFair(t, seed)
			f.run(min(most, *exchanges-first))
			mu.Lock()
			defer mu.Unlock()
			for what, n := range f.seen {
				seen[what] += n
			}
		})
	}
}
