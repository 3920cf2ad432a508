package window

import (
	"encoding/json"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// smithy is the bundled game with a smith who also buys, a plain knife and a starred sabre.
func smithy(t *testing.T) *content.Catalog {
	picture := &fstest.MapFile{Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="36" r="24"/></svg>`)}
	catalog, problems := load.Catalog(resources.FS, fstest.MapFS{
		"entities/tinker/tinker.svg": picture, "items/knife.svg": picture, "items/sabre.svg": picture,
		"entities/tinker/tinker.yaml": {Data: []byte("name: Tinker\nlevel: 1\naggression: friendly\nmerchant: {inventory: [{item: knife}]}\nupgrader: {enabled: true, successChance: 1}\n")},
		"items/knife.yaml":            {Data: []byte("name: Old Knife\ntype: weapon\nweaponDamage: 3\nvalue: 4\n")},
		"items/sabre.yaml":            {Data: []byte("name: Keen Sabre\ntype: weapon\nquality: imbued\nweaponDamage: 3\nvalue: 9\n")},
	}, "")
	if catalog == nil {
		t.Fatal(problems)
	}
	catalog.Loaders = nil
	return catalog
}

// shopper is a bench whose bag is that of a character in the real simulation.
type shopper struct {
	*desktest.Bench
	server *sim.Sim
	id     protocol.ID
}

func newShopper(t *testing.T, catalog *content.Catalog, public *content.Public, lines ...string) shopper {
	character, err := sim.NewCharacter(catalog, "Ash", formula.Warrior)
	testutil.Must(t, err)
	s := shopper{Bench: newBench(t), server: sim.New(catalog, character.MapIn(catalog), 1)}
	s.id, s.Game.Catalog = s.server.Join(character, protocol.RoleBuilder), public
	for _, line := range lines {
		s.carryOut(&protocol.Say{Text: line})
	}
	return s
}

func (s shopper) carryOut(intent protocol.Message) {
	s.server.Command(s.id, intent)
	var frame protocol.Frame
	for range 3 {
		for _, commit := range s.server.Tick(time.Unix(0, 0)).Commits {
			s.server.Stored(commit.ID)
		}
		s.server.View(s.id, &frame)
	}
	messages, err := protocol.Decode(frame.AppendTo(nil))
	testutil.Must(s.T, err)
	for _, m := range messages {
		if bag, ok := m.(*protocol.Bag); ok {
			s.Game.Bag = bag.Slots
		}
	}
}

func (s shopper) names() (names []string) {
	for _, stack := range s.Game.Bag {
		if stack.Gear.Name != "" {
			names = append(names, stack.Gear.Name)
		}
	}
	return names
}

func TestATypedDropOrSaleAsksAboutTheVeryPieceThatTheServerWouldTake(t *testing.T) {
	catalog := smithy(t)
	root, files, err := catalog.Publish()
	var public content.Public
	if err != nil || json.Unmarshal(files[root], &public) != nil {
		t.Fatal("the catalog is not published: ", err)
	}
	setUp := []string{"/set gold 9999", "/load mob tinker", "/load item knife", "/upgrade knife", "/load item knife", "/load item sabre"}
	const plain, upgraded, starred = "Old Knife", "Old Knife +1", "Keen Sabre"
	for line, taken := range map[string]string{
		"/drop knife": plain, "/sell old knife": plain, "/drop old knife +1": upgraded, "/SELL Old  Knife +1": upgraded,
		`/sell "old knife +1" 1`: upgraded, "/Drop “keen sabre”": starred, "/sell sabre 1": starred, "/sell\u00a0sabre": starred,
		"/drop sabre 1": "", "/drop": "", "/sell": "", "/sell keen": "", "drop sabre": "",
	} {
		script, player := newShopper(t, catalog, &public, setUp...), newShopper(t, catalog, &public, setUp...)
		left := slices.DeleteFunc([]string{upgraded, plain, starred}, func(name string) bool { return name == taken })
		script.carryOut(&protocol.Say{Text: line})
		testutil.Equal(t, script.names(), left, "by script:", line)

		if !Guard(player.Desk, line, &gameview.View{Snapshot: &player.Game, Do: player.Bench}) {
			player.Send(&protocol.Say{Text: line})
		}
		if asks := taken == upgraded || taken == starred; player.Asking() != asks {
			t.Fatalf("asking about %q is %t", line, !asks)
		} else if asks {
			player.ExpectShown(gmath.Vec{}, taken+"?")
			player.WantSent()
			player.Click("confirm.yes")
		}
		player.carryOut(player.Intents[0])
		testutil.Equal(t, player.names(), left, "by hand:", line)
	}
}

func TestATypedSaleIsCalledOffByEnterOrOnceItWouldMeanAnotherPiece(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{})
	game := &gameview.View{Snapshot: &b.Game, Do: b}
	b.Game.Bag = []protocol.Stack{sabre}
	Guard(b.Desk, "/sell knife", game)
	b.ExpectShown(gmath.Vec{}, "Sell Keen Sabre?")
	b.Strike("Enter")

	Guard(b.Desk, "/sell knife", game)
	b.Game.Bag = append(b.Game.Bag, knife)
	if b.Frame(input.Frame{}); b.Asking() {
		t.Error("the question stands, though the line now means the plain knife")
	}
	b.WantSent()
}
