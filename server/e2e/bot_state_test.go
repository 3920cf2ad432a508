package e2e

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

// wantKeys checks the JSON kind of each key of an object, or of a list's first
// object. A pair is the key, a colon, and how its value starts; 0 is any number.
func wantKeys(t *testing.T, object json.RawMessage, pairs string) map[string]json.RawMessage {
	t.Helper()
	var list []json.RawMessage
	if json.Unmarshal(object, &list) == nil && len(list) > 0 {
		object = list[0]
	}
	var values map[string]json.RawMessage
	must(t, json.Unmarshal(object, &values))
	for pair := range strings.FieldsSeq(pairs) {
		key, start, _ := strings.Cut(pair, ":")
		value := string(values[key])
		if isNumber := value != "" && value[0] >= '0' && value[0] <= '9'; !strings.HasPrefix(value, start) && (start != "0" || !isNumber) {
			t.Errorf("%s is %q, want it to start with %s, in %s", key, value, start, object)
		}
	}
	return values
}

func TestStateHasItsKeysAndNulls(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	state := wantKeys(t, []byte(ash.after().raw), `type:"state" target:null pets:[] activePetId:null bag:[] mail:[] nearby:[] loot:[] party:[] trade:null duel:null`)
	wantKeys(t, state["player"], `name:"Ash" class:"warrior" level:1 xp:0 hp:0 maxHp:0 mana:0 maxMana:0 map:"yard" instance:1
		x:10.5 y:14.5 z:0 gold:0 tamingLevel:1 tamingXp:0`)

	state = wantKeys(t, []byte(ash.after("/load mob scarecrow").raw), "")
	wantKeys(t, state["target"], `id:0 entity:"scarecrow" name:"Scarecrow" level:1 hp:0 maxHp:0 tameChance:null`)
	wantKeys(t, state["nearby"], `id:0 entity:"scarecrow" name:"Scarecrow" level:1 x:0 y:0 z:0 hp:0 maxHp:0 owner:null`)

	ash.after("/purge", "/load item pebble 2")
	ash.tame("wisp")
	id := ash.tame("lamb").ActivePetID
	state = wantKeys(t, []byte(ash.after("/pet rename lamb Bolt").raw), `target:null activePetId:"`)
	wantKeys(t, state["pets"], `id:"`+id+`" name:"Bolt" species:"lamb" level:1 xp:0 hp:0 maxHp:0 status:"active" stance:"assist"`)
	wantKeys(t, state["bag"], `item:"pebble" count:2`)
	wantKeys(t, state["mail"], `id:" item:"wisp_charm" count:1 pet:{ from:null text:"" gold:0 unread:false`)
	wantKeys(t, state["nearby"], `entity:"lamb" name:"Bolt" owner:"Ash"`)

	state = wantKeys(t, []byte(ash.after("/pet dismiss", "/drop pebble").raw), "activePetId:null nearby:[] bag:[]")
	wantKeys(t, state["pets"], `status:"resting"`)
	state = wantKeys(t, []byte(ash.after("/pet spawn Bolt", "/set hp 0 pet").raw), "activePetId:null")
	wantKeys(t, state["pets"], `status:"dead"`)
}

func TestStateShowsANatureARideAndTheStable(t *testing.T) {
	h := newYard(t)
	h.override("elements/wool.yaml", "name: Wool")
	h.override("quirks/meek.yaml", "name: Meek")
	h.override("entities/pony/pony.yaml", "{name: Pony, element: wool, rideable: true, tameable: true, tameBaseChance: 1, art: {from: lamb}}")
	h.override("entities/groom/groom.yaml", "{name: Groom, aggression: friendly, keeper: {enabled: true}, art: {from: lamb}}")
	ash := startBot(t, h.serveAsProcess().address, "Ash")
	const nature = `element:"wool" quirks:["meek"] shimmering:true`

	state := wantKeys(t, []byte(ash.after("/load mob pony meek shimmering").raw), "stable:[] eggs:[] trial:null trialTable:null")
	wantKeys(t, state["target"], nature)
	wantKeys(t, state["player"], "riding:false")
	ash.after("/purge")
	ash.tame("pony meek shimmering")
	state = wantKeys(t, []byte(ash.after("/pet ride").raw), "")
	wantKeys(t, state["pets"], nature)
	wantKeys(t, state["player"], "riding:true")
	state = wantKeys(t, []byte(ash.after("/load mob groom", "/pet store Pony").raw), "pets:[]")
	wantKeys(t, state["stable"], nature+` name:"Pony" fertility:3 generation:0`)
}

func TestStateShowsLooksAndWhoAsksOrIsIgnored(t *testing.T) {
	h := newYard(t).serveAsProcess()
	ash, wren := startBot(t, h.address, "Ash"), startBot(t, h.address, "Wren")
	wantKeys(t, []byte(ash.after().raw), "invitations:[] ignored:[] inspected:null")
	wantKeys(t, wantKeys(t, []byte(wren.after("/appearance skin tan", "/trade Ash").raw), "")["player"], "appearance:{")
	state := wantKeys(t, []byte(ash.after("/inspect Wren", "/ignore Cy").raw), `ignored:["Cy"]`)
	wantKeys(t, state["invitations"], `activity:"trade" from:"Wren" seconds:0`)
	inspected := wantKeys(t, state["inspected"], `name:"Wren" class:"warrior" level:1 pet:null`)
	wantKeys(t, inspected["appearance"], `skin:"tan"`)
	wantKeys(t, inspected["worn"], `slot:"weapon" item:" name:" level:1`)
}

func TestStateShowsWhatABuilderSets(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	for _, step := range []struct {
		line   string
		hp     int
		chance float64
	}{
		{"/load mob ram", 200, 0.205},
		{"/set hp 50 target", 100, 0.355},
		{"/set tamingLevel 20", 100, 0.45},
		{"/load item oats", 100, 0.6},
	} {
		state := ash.after(step.line)
		if got := state.Target; got == nil || got.TameChance == nil || got.HP != step.hp || math.Abs(*got.TameChance-step.chance) > 0.001 {
			t.Errorf("after %s, want %d health and the chance %g: %s", step.line, step.hp, step.chance, state.raw)
		}
	}
	state := ash.after("/set level 5", "/set gold 12")
	if p, ram := state.Player, state.Nearby[0]; p.Level != 5 || p.Gold != 12 || p.TamingLevel != 20 || math.Hypot(ram.X-p.X, ram.Y-p.Y) > 2 {
		t.Errorf("want level 5, 12 gold, Taming 20 and the ram within 2 blocks: %s", state.raw)
	}
}

func TestAnExportAfterTheBotHasLeftIsUpToDate(t *testing.T) {
	h := newYard(t).serveAsProcess()
	startBot(t, h.address, "Ash").write("/set gold 77").end(0)
	wantKeys(t, h.run("player", "export", "Ash"), "version:0 gold:77 pets:[] activePetId:null")
}

func TestTheClassIsChosenOnce(t *testing.T) {
	h := newYard(t).serveAsProcess()
	for _, name := range []string{"Ash", "Misty"} { // added by the host, and new
		for _, class := range []string{"Mage", "cleric"} {
			b := startBot(t, h.address, name, "--class", class)
			testutil.Equal(t, b.after().Player.Class, "mage", name, class)
			b.end(0)
		}
	}
}

func TestStateShowsTheParty(t *testing.T) {
	address := newYard(t).serveAsProcess().address
	ash, wren := startBot(t, address, "Ash"), startBot(t, address, "Wren")
	wren.after() // answered once she is in the world
	ash.after("/party invite Wren")
	state := wantKeys(t, []byte(wren.after("expect Ash invites you", "/party accept").raw), "")
	var members []json.RawMessage
	testutil.Must(t, json.Unmarshal(state["party"], &members))
	if len(members) != 2 {
		t.Fatalf("the party is %s", state["party"])
	}
	wantKeys(t, members[0], `name:"Ash" leader:true online:true map:"yard" hp:0 maxHp:0`)
	wantKeys(t, members[1], `name:"Wren" leader:false online:true map:"yard" hp:0 maxHp:0`)
}

func TestStateShowsATradeAndADuel(t *testing.T) {
	address := newYard(t).serveAsProcess().address
	ash, wren := startBot(t, address, "Ash"), startBot(t, address, "Wren")
	ash.tame("lamb")
	ash.tame("lamb")
	wren.after() // who is then in the world
	ash.after("/trade Wren")
	wren.after("/trade Ash")
	state := wantKeys(t, []byte(ash.after("/load item pebble 2", "/set gold 9", "/trade gold 7", "/trade add pebble 2", "/trade pet Lamb 2").raw), "")
	trade := wantKeys(t, state["trade"], `with:"Wren" revision:0`)
	wantKeys(t, trade["theirs"], `gold:0 items:[] pets:[] accepted:false`)
	mine := wantKeys(t, trade["mine"], `gold:7`)
	wantKeys(t, mine["items"], `item:"pebble" count:2`)
	wantKeys(t, mine["pets"], `name:"Lamb species:"lamb" level:1`)

	for locked := true; locked; {
		locked = strings.Contains(ash.after("wait 0.2").raw+wren.after().raw, `"locked":true`)
	}
	ash.after("wait 0.2", "/trade accept")
	wren.after("/trade accept")
	ash.after("expect is complete", "/duel Wren")
	state = wantKeys(t, []byte(wren.after("/duel Ash").raw), "trade:null")
	wantKeys(t, wantKeys(t, state["duel"], `phase:" level:1`)["pets"], `owner:" name:"Lamb entity:"lamb" hp:0 maxHp:0`)
}
