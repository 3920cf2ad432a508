package scenario_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// chatBounds gives the test content the bundled game's.
func chatBounds(t *testing.T) files {
	chat := bundledWorld(t).World.Chat
	return files{"world.yaml": fmt.Sprintf("chat: {worldBytesPerSecond: %d, sayBytesPerSecond: %d}", chat.WorldBytesPerSecond, chat.SayBytesPerSecond)}
}

func TestAFloodedChannelIsBoundedAndFairAndTellsItsSenders(t *testing.T) {
	for _, channel := range []struct {
		command           string
		flooders, seconds int
	}{{"/world", 300, 20}, {"/say", 20, 30}} {
		t.Run(channel.command[1:], func(t *testing.T) {
			t.Parallel()
			g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, chatBounds(t)), Seeds: simtest.Seeds(1), Unchecked: true})
			quiet, flooders := g.Join("Quiet"), make([]*simtest.Player, channel.flooders)
			for i := range flooders {
				flooders[i] = g.Register(fmt.Sprint("Loud", i), formula.Warrior, protocol.RolePlayer)
				flooders[i].Connect()
				if i > 0 { // only the first one's screen is read
					flooders[i].Remote(func() time.Duration { return 0 })
				}
			}
			g.Wait(time.Second)
			longest := say(channel.command + " " + strings.Repeat("x", protocol.MaxChat-len(channel.command)-1))
			// The gateway lets each player send five lines a second.
			flood := func(seconds int) (bytesPerSecond int) {
				before := quiet.Bytes
				for range 5 * seconds {
					for _, p := range flooders {
						p.Queue(longest)
					}
					g.Wait(time.Second / 5)
				}
				return (quiet.Bytes - before) / seconds
			}

			if first := flood(1); first > 25_000 {
				t.Errorf("the first second cost a listener %d bytes", first)
			}
			flood(4)
			quiet.Type("%s can anybody hear me?", channel.command)
			want(t, "the quiet player's line, on another screen", flooders[0].Heard("can anybody hear me?"), 1)
			steady := flood(channel.seconds - 5)
			t.Logf("%d flooders cost a listener %d bytes a second, all frames included", len(flooders), steady)
			if steady < 500 || steady > 1200 {
				t.Errorf("the flood costs a listener %d bytes a second", steady)
			}

			turns := map[string]int{}
			for _, line := range quiet.Lines {
				turns[line.From]++
			}
			if most := slices.Max(slices.Collect(maps.Values(turns))); most > 4 || len(turns) < 20 {
				t.Errorf("the turns went to %v", turns)
			}
			first := flooders[0]
			want(t, "lines that were either shown or refused", first.Heard("Loud0: x")+first.Heard("That line was not sent"), 5*channel.seconds)
		})
	}
}

func TestACalmChannelRefusesNothing(t *testing.T) {
	g := simtest.New(t, chatBounds(t))
	ash := g.Join("Ash")
	for range 10 {
		ash.Type("/world %s", strings.Repeat("x", 490))
		ash.Type("%s", strings.Repeat("x", 490))
	}
}

func TestAScriptCanSpeakToItsActorAlone(t *testing.T) {
	g := simtest.New(t, files{
		"entities/elder/elder.yaml": `reactions: [{event: say, match: secret, commands: ["tell Hush, {actor}.", "show {self} winks."]}]`,
		"entities/hound/hound.yaml": `reactions: [{event: say, match: speak, commands: say A secret!}, {event: say, match: hush, commands: emote is quiet.}]`,
	})
	ash, bea := g.Join("Ash"), g.Join("Bea")
	elder := ash.Load("elder")
	ash.Type("a secret?")
	ash.Await("Elder winks.")
	if !slices.Contains(ash.Lines, protocol.Line{Voice: protocol.VoiceSay, From: "Elder", FromMob: true, Speaker: elder.ID, Text: "Hush, Ash."}) {
		t.Errorf("Ash heard %+v", ash.Lines)
	}
	want(t, "what Bea heard of it", bea.Heard("Elder"), 0)

	ash.Load("hound")
	ash.Type("speak")
	bea.Await("Hound is quiet.")
	want(t, "what the players heard of the Elder's word to a mob", ash.Heard("Hush")+bea.Heard("Hush"), 0)
}

func TestAMobAnswersAWholeCrowdOnOneTick(t *testing.T) {
	g := simtest.New(t, files{"entities/elder/elder.yaml": `reactions: [{event: say, commands: [wait 1, "tell Hello, {actor}."]}]`})
	crowd := make([]*simtest.Player, 20)
	for i := range crowd {
		crowd[i] = g.Join(fmt.Sprint("P", i))
	}
	crowd[0].Load("elder")
	for _, p := range crowd {
		p.Queue(say("hi"))
	}
	g.Wait(1200 * time.Millisecond)
	for _, p := range crowd {
		want(t, "answers to "+p.Name, p.Heard("Hello, "), 1)
	}
}
