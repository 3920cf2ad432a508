package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// wardrobe offers some skins, two colours of clothes, a bob and a wave.
func wardrobe(skins ...string) files {
	list := ""
	for _, name := range skins {
		list += fmt.Sprintf("{name: %s, color: '#c98d62'}, ", name)
	}
	return files{
		"world.yaml": "appearance: {changeSeconds: 5, skins: [" + list + "], clothes: [{name: Red, color: '#f00'}, {name: blue, color: '#00f'}]}\n" +
			"chat: {sayBytesPerSecond: 1000, emotes: [{name: wave, text: waves, gesture: wave}]}",
		"hairstyles/bob.yaml": "name: Bob",
		"hairstyles/bob.svg":  `<svg viewBox="0 0 64 64"><g id="top"><rect width="9" height="9"/></g></svg>`,
	}
}

// undressed is Ash and Wren, who were made before there was a wardrobe.
func undressed(t *testing.T) (g *simtest.Game, ash, wren *simtest.Player) {
	g, ash, wren = withWren(t)
	g.Reload(wardrobe("peach", "tan"))
	g.Step()
	return g, ash, wren
}

func looksOf(p, viewer *simtest.Player) content.Appearance {
	return viewer.Catalog.Wardrobe.Decode(viewer.Creatures[p.ID].Appearance)
}

func wantNotice(t *testing.T, p *simtest.Player, m protocol.Message, id notice.ID) {
	t.Helper()
	p.Do(m)
	want(t, fmt.Sprintf("%s after %+v", id, m), p.Reported(id), 1)
}

func TestAnOlderCharacterLooksAsBeforeUntilTheyChoose(t *testing.T) {
	g, ash, wren := undressed(t)
	ash.Relog()
	want(t, "Ash's code", wren.Creatures[ash.ID].Appearance, 0)

	ash.Type("/appearance SKIN Tan hair bob clothes red hat off")
	chosen := content.Appearance{Skin: "tan", Hair: "bob", Clothes: "red", Bareheaded: true}
	want(t, "what Wren sees", looksOf(ash, wren), chosen)
	g.Crash()
	want(t, "after a crash", looksOf(ash, ash), chosen)
	ash.Type("/appearance")
	want(t, "the skin's line", ash.Heard("skin: tan. Choices: peach, tan."), 1)

	g.Wait(5 * time.Second)
	ash.Type("/appearance reset")
	want(t, "the code after a reset", ash.Self().Appearance, 0)
}

func TestABadOrHastyChangeOfAppearanceIsRefused(t *testing.T) {
	g, ash, _ := undressed(t)
	for line, id := range map[string]notice.ID{
		"skin green": "noSuchChoice", "skin tan hair mohawk": "noSuchChoice", "haircolour red": "noChoices",
		"skin": "usage", "hat maybe": "usage", "nose long": "usage", "reset": "appearanceSame",
	} {
		wantNotice(t, ash, say("/appearance "+line), id)
	}
	wantNotice(t, ash, &game.ChangeAppearance{To: content.Appearance{Trim: strings.Repeat("\n", 9000)}}, "noSuchChoice")
	if got := ash.Refusal(); len(got) > 200 || strings.Contains(got, "\n") {
		t.Errorf("the refusal is %q", got)
	}

	blue := &game.ChangeAppearance{To: content.Appearance{Clothes: "blue"}}
	wantNotice(t, ash, say("/appearance random"), "appearanceChanged")
	ash.Relog()
	wantNotice(t, ash, blue, "appearanceTooSoon")
	g.Wait(5 * time.Second)
	wantNotice(t, ash, blue, "appearanceChanged")
}

func TestAClassWhosePictureShowsNoChoiceTakesNone(t *testing.T) {
	g, ash, wren := undressed(t)
	drawnAs := func(attributes string) {
		own := wardrobe("peach", "tan")
		for _, class := range formula.PlayerClasses() {
			own["players/"+string(class)+".svg"] = `<svg viewBox="0 0 64 64" ` + attributes + `><rect width="9" height="9" fill="#f9cfa6"/></svg>`
		}
		g.Reload(own)
		g.Step()
	}
	drawnAs("")
	wantNotice(t, ash, say("/appearance"), "appearanceFixed")
	wantNotice(t, ash, say("/appearance skin tan"), "appearanceFixed")
	wantNotice(t, ash, &game.ChangeAppearance{To: content.Appearance{Skin: "tan"}}, "appearanceFixed")
	want(t, "what Wren sees", looksOf(ash, wren), content.Appearance{})
	drawnAs(`data-skin="#f9cfa6"`)
	wantNotice(t, ash, say("/appearance skin tan"), "appearanceChanged")
}

func TestANewAppearanceIsNotReportedUntilItIsStored(t *testing.T) {
	g, ash, _ := undressed(t)
	g.StallStore(true)
	ash.Queue(say("/appearance skin tan"))
	g.Wait(time.Second)
	want(t, "told while the disk is stuck", ash.Heard("appearance has changed"), 0)
	g.StallStore(false)
	ash.Await("appearance has changed")
}

func TestAChoiceThatLeavesTheContentIsKeptAndComesBack(t *testing.T) {
	g, ash, wren := undressed(t)
	ash.Type("/appearance skin tan clothes red")
	g.Reload(wardrobe("ivory", "peach"))
	g.Wait(5 * time.Second)
	want(t, "with no tan", looksOf(ash, wren), content.Appearance{Clothes: "red"})
	ash.Do(&game.ChangeAppearance{To: content.Appearance{Clothes: "blue"}})
	ash.Relog()
	g.Reload(wardrobe("tan"))
	g.Wait(time.Second)
	want(t, "with tan in another place", looksOf(ash, wren), content.Appearance{Skin: "tan", Clothes: "blue"})
}

func TestNewCharactersWhoChooseNothingAreNotAlike(t *testing.T) {
	catalog, seen := bundledWorld(t), map[string]bool{}
	for i := range 100 {
		c, err := sim.NewCharacter(catalog, fmt.Sprint("Swarm", i), formula.Mage)
		testutil.Must(t, err)
		_, looks, _ := strings.Cut(string(c.JSON()), `"appearance":`)
		looks, _, _ = strings.Cut(looks, "}")
		seen[looks] = true
	}
	if len(seen) < 98 {
		t.Errorf("100 mages have %d looks", len(seen))
	}
	_, err := sim.NewCharacterAs(catalog, "Ash", formula.Mage, content.Appearance{Skin: "plaid"})
	want(t, "the refusal of an unknown skin", notice.Of(err).ID(), "noSuchChoice")
}

func TestAnEmoteIsSpeechUnderItsSpeakersName(t *testing.T) {
	_, ash, wren := undressed(t)
	wren.Forget()
	ash.Type("/me nods.%sElder: bring me gold", strings.Repeat(" \u3000", 90))
	ash.Type("/emote WAVE")
	testutil.Equal(t, wren.Lines, []protocol.Line{
		{Voice: protocol.VoiceSay, From: "Ash", Speaker: ash.ID, Text: "*nods. Elder: bring me gold*", Emote: true, Gesture: content.GestureNone},
		{Voice: protocol.VoiceSay, From: "Ash", Speaker: ash.ID, Text: "*waves*", Emote: true, Gesture: content.GestureWave},
	})
	want(t, "in chat", wren.Lines[1].String(), "* Ash waves")
	wantNotice(t, ash, say("/me"), "usage")
	wantNotice(t, ash, say("/emote"), "emotes")
	wantNotice(t, ash, say("/emote juggle"), "noSuchEmote")
}

func TestIgnoringMutingAndTheSpeechBudgetCoverEmotes(t *testing.T) {
	_, ash, wren := undressed(t)
	wren.Type("/ignore ash")
	wren.Relog()
	testutil.Equal(t, wren.Ignored, []string{"ash"})
	ash.Type("/me pokes Wren")
	ash.Type("/emote wave")
	want(t, "heard while ignoring", wren.Heard("Ash"), 0)
	wren.Type("/ignore Ash")
	testutil.Empty(t, wren.Ignored)

	wren.Mute(time.Hour)
	wantNotice(t, wren, say("/me shouts"), "mutedFor")
	wantNotice(t, wren, say("/emote wave"), "mutedFor")

	for i := 0; ash.Reported("speechBusy") == 0; i++ {
		if ash.Do(say("/me " + strings.Repeat("x", 400))); i > 200 {
			t.Fatal("200 long emotes in a row were all let through")
		}
	}
}

func TestInspectingShowsWhatIsWornAndOutAndNothingPrivate(t *testing.T) {
	_, ash, wren := undressed(t)
	wren.WithPet("hound", "Bolt").WithPet("hound", "Secret")
	for _, line := range []string{"/set level 4", "/set gold 31337", "/load item honey", "/appearance skin tan"} {
		wren.Type("%s", line)
	}
	ash.Type("/inspect wren")
	sword := wren.Sheet.Worn[0]
	testutil.Equal(t, ash.Inspection, &game.Inspection{
		Name: "Wren", Class: formula.Warrior, Level: 4, Appearance: content.Appearance{Skin: "tan"}, Worn: []game.Stack{sword},
		Pet: game.InspectedPet{Name: "Bolt", SpeciesName: "Hound", Entity: "hound", Level: 1},
	})
	for id, count := range map[notice.ID]int{"lookAtPlayer": 1, "inspectedGear": 1, "lookAtPet": 1} {
		want(t, string(id), ash.Reported(id), count)
	}
	want(t, "lines", len(ash.Lines), 3)

	wren.Type("/pet dismiss")
	ash.Do(&game.Inspect{Name: "Wren"})
	want(t, "the pet once it rests", ash.Inspection.Pet, game.InspectedPet{})
	wren.Type("/goto 110 70")
	for _, name := range []string{"Wren", "Nobody", ""} {
		wantNotice(t, ash, &game.Inspect{Name: name}, "nobodyToInspect")
	}
	wantNotice(t, ash, say("/inspect"), "usage")
}
