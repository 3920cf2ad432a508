package scenario_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
)

// chatSeeds has, with randomLines, a line for every command.
var chatSeeds = []string{
	"/layout reset", "/map", "/help", "/credits", "/clock", "/interact", "/interact chest", "/set time 23:00", "/say hi", "/world hi", "/w Wren hi there", "/ignore Wren", "/report Wren rude", "/who", "/instance 2", "/respawn", "/look", "/look 'straw dummy'", "/target “mob”",
	"/party invite Wren", "/party kick Ash", "/p hi", "/friend Wren", "/friends",
	"/me waves", "/emote wave", "/inspect Wren", "/appearance random", "/trade Wren", "/duel Wren", "/trial", "/trial top",
	"/pet store Bolt", "/pet fetch bolt", "/pet stable hound", `/pet odds "Bolt" Bolt 2`, "/pet breed Bolt Sir Bolt", "/pet eggs",
	"/pet ability", "/pet attack", "/pet come", "/pet ride", "/pet ride Bolt",
	`/pet evolve "Bolt" into into fox`, "/guide", "/guide 1", "/guide list", "/guide claim",
	"/pet list", "/pet spawn Bolt", "/pet resurrect bolt", `/pet rename "Bolt" Sir Bolt`, `/pet release "Bolt" confirm`,
	"/mail", "/mail take 1", "/equip cap", "/enquire mob", "/answer 1", "/quest", "/quest accept fishing", "/buy", "/buy fish 9999", "/sell cap +1", "/craft", "/upgrade",
	"/learn", "/unlearn aid hide", "/give smoked fish 2 to mob", "/reload", "/load item fish 2000", "/load mob goat plain shimmering", "/set hp 1e-9% pet", "/goto cave_mouth",
	"", "/", `/look "`, "/pet rename" + strings.Repeat(" a", 240), "/" + strings.Repeat("é", 499), strings.Repeat("x", 16<<10),
}

func TestTheChatSeedsCoverEveryCommand(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Type("/help")
	seeds := " " + strings.Join(append(chatSeeds, randomLines...), " ") + " "
	for _, line := range ash.Lines {
		command := strings.TrimSuffix(strings.Fields(line.Text)[0], ":")
		want(t, "a seed for "+command, strings.Contains(seeds, " "+command+" "), true)
	}
}

// FuzzChat types any line as a builder who has something for every command to
// act on. simtest checks the invariants.
func FuzzChat(f *testing.F) {
	const allocationCeiling = 4 << 20 // bytes for the line and its tick
	for _, line := range append(chatSeeds, randomLines...) {
		f.Add(line)
	}
	catalog := simtest.Catalog(f, armoury, market)
	f.Fuzz(func(t *testing.T, line string) {
		g := simtest.NewOn(t, catalog, 1)
		ash := g.Join("Ash").WithPet("hound", "Bolt")
		ash.Do(say("/load item ember_charm 2"), say("/drop ember_charm"), say("/load item fish 5"), say("/load item cap"), say("/set gold 500"),
			say("/load mob m"), say("/load mob dummy"), say("/load mob goat"))

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		ash.Do(say(line))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > allocationCeiling {
			t.Errorf("%q allocated %d bytes", line, allocated)
		}
		g.Wait(200 * time.Millisecond)
	})
}
