package hud

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestMain(m *testing.M) { kittest.Main(m) }

// handhelds are screens, less their notches, and the presets for them.
var handhelds = []struct {
	preset string
	size   gmath.Vec
}{
	{"phone", gmath.Vec{X: 390, Y: 844}}, {"phone", gmath.Vec{X: 360, Y: 640}},
	{"phone", gmath.Vec{X: 667, Y: 375}}, {"phone", gmath.Vec{X: 640, Y: 360}}, {"phone", gmath.Vec{X: 844 - 2*47, Y: 390 - 21}},
	{"tablet", gmath.Vec{X: 1024, Y: 768}}, {"tablet", gmath.Vec{X: 768, Y: 1024}},
}

// hand is a crowded table on a touchscreen, which draws in the order that the game does.
type hand struct {
	*table
	thumbs Thumbs
	hint   bool
	// window, if set, is described where the windows are.
	window func(kit.Canvas)
}

func inHand(t *testing.T, preset string, size gmath.Vec) *hand {
	h := &hand{table: crowded(t, preset)}
	h.game.You.HP, h.game.You.MaxHP, h.game.Catalog.Rules.Pets = 180, 240, true
	h.Driver = kittest.New(t, func(c kit.Canvas) {
		v := &gameview.View{Snapshot: &h.game, Do: h.table}
		if h.Pad {
			v.Keys = keymap.DefaultPad()
		}
		if h.Draw(c, v); h.hint {
			h.DrawHint(c, v.Keys)
		}
		if h.window != nil {
			h.window(c)
		}
		h.DrawSheets(c, v)
		h.DrawDragged(c, v)
		h.DrawDeath(c, v)
		h.DrawAlerts(c, v)
		h.DrawInvitations(c, v)
		h.thumbs = h.Thumbs(c.UI)
	})
	h.Use(kittest.Screen{Size: size, Fingers: true})
	return h
}

func onPhone(t *testing.T) *hand { return inHand(t, "phone", handhelds[0].size) }

func (h *hand) has(control string) bool {
	h.Frame(input.Frame{})
	return slices.ContainsFunc(h.UI.Controls(), func(c kit.Control) bool { return c.Name == control })
}

// useBundle gives the player the bundled world's abilities, creatures and first map.
func (h *hand) useBundle() {
	bundle, g := h.Bundled(), &h.game
	showcase := NewShowcase()
	live := replica.Snapshot{Catalog: bundle.Public, Map: g.Map, You: g.You}
	live.Status.Mana, live.Status.MaxMana, live.Daytime.Known = 40, 60, true
	live.Roster.Pets = []protocol.Pet{{Name: "Walking Toadstool 2", Entity: "goat", Level: 20, HP: 300, MaxHP: 410, Status: protocol.PetActive}}
	for _, id := range slices.Sorted(maps.Keys(bundle.Public.Abilities)) {
		if len(live.Abilities) < game.MainBarSlots && bundle.Public.Abilities[id].Cost > 0 {
			live.Abilities = append(live.Abilities, replica.Cooldown{Ability: id})
		}
	}
	showcase.Fill(&gameview.View{Snapshot: &live})
	*g = showcase.snapshot
}

func TestTheHandheldPresetsFitWithEverythingShowing(t *testing.T) {
	for _, on := range handhelds {
		t.Run(fmt.Sprintf("%s%.0fx%.0f", on.preset, on.size.X, on.size.Y), func(t *testing.T) {
			h := inHand(t, on.preset, on.size)
			draft := editor.NewDraft(h.Layout, h.Layout, h.Widgets())
			draft.Screen = on.size
			testutil.Equal(t, draft.Overlaps(), nil)
			h.WantFit("", "long names")

			h.useBundle()
			h.Hear(protocol.Line{Voice: protocol.VoiceSay, From: "Wren", Text: "the goats are up north, past the bridge"})
			h.Hear(protocol.Line{Voice: protocol.VoiceReward, Text: "Bolt reached level 4!"})
			h.WantFit("", "all")
			invitations := h.game.Invitations
			h.game.Invitations = nil
			for _, sheet := range [][2]string{{"menuButtons.more", "close"}, {"chat.open", "close"}, {"target.tame", "cancel"}} {
				h.Click(sheet[0])
				h.WantFit("", sheet[0])
				h.Click(strings.NewReplacer("more", "", "open", "", "target.tame", "tamingPrompt.").Replace(sheet[0]) + sheet[1])
				testutil.Equal(t, h.HasSheet(), false, sheet[0])
			}
			h.ShowDeath(protocol.Death{Killer: "Walking Toadstool", Level: 12})
			h.WantFit("death.", "death")
			h.CloseDeath()

			h.Pad, h.game.Invitations = true, invitations
			h.WantFit("", "pad")
			testutil.Equal(t, h.has("stick.area"), false, "a stick for a gamepad")
			h.WantText("Attack A", "RT", "Back to answer")

			g := &h.game
			g.Invitations, g.Party, g.Roster, g.PetBar, g.You.Altitude, g.Channel = nil, replica.Party{}, protocol.Roster{}, game.PetBar{}, 0, replica.Channel{}
			g.Abilities, g.Bar, h.hint, h.Pad = g.Abilities[:1], nil, true, false
			h.FrameAfter(time.Minute, input.Frame{})
			h.WantFit("", "newcomer")
		})
	}
}

func TestEveryQuestFitsThePhonesTracker(t *testing.T) {
	for _, on := range []int{1, 3} {
		h := inHand(t, "phone", handhelds[on].size)
		h.useBundle()
		for id, quest := range h.game.Catalog.Quests {
			for i, objective := range quest.Objectives {
				counts := make([]int32, len(quest.Objectives))
				for done := range i {
					counts[done] = int32(quest.Objectives[done].Count)
				}
				h.game.Quests.Active = []protocol.QuestProgress{{Quest: id, Counts: counts}}
				h.WantText(objective.Text)
				testutil.Equal(t, h.UI.Faults("questTracker."), nil, id)
			}
		}
		h.Click("questTracker.fold")
		testutil.Equal(t, h.Area("questTracker.fold").Size(), gmath.Vec{X: 44, Y: 44}, "folded")
	}
}

func finger(id int, at gmath.Vec, state input.Button) input.Touch {
	return input.Touch{ID: id, At: at, Button: state}
}

var (
	landing = input.Button{Pressed: true, Down: true}
	resting = input.Button{Down: true}
)

// steer puts a thumb on the stick and draws it east. It returns the touch that keeps it there.
func (h *hand) steer() input.Touch {
	h.T.Helper()
	from := h.Area("stick.area").Center().Add(gmath.Vec{X: -30, Y: 20})
	h.Frame(kittest.Touching(from, landing))
	testutil.Equal(h.T, h.thumbs.Stick, gmath.Vec{}, "on landing")
	thumb := finger(1, from.Add(gmath.Vec{X: 120}), resting)
	h.Frame(input.Frame{Touches: []input.Touch{thumb}})
	testutil.Equal(h.T, h.thumbs.Stick, gmath.Vec{X: 1})
	return thumb
}

func TestThreeFingersSteerClimbAndCastAtOnce(t *testing.T) {
	h := onPhone(t)
	climb, cast := h.Area("flight.climb").Center(), h.Area("actionBar.cast.a1").Center()
	thumb := h.steer()
	h.Frame(input.Frame{Touches: []input.Touch{thumb, finger(2, climb, landing), finger(3, cast, landing)}})
	thumb.At.X -= 2 * stickReach // the ring has followed, so this is far enough to turn back
	h.Frame(input.Frame{Touches: []input.Touch{thumb, finger(2, climb, resting), finger(3, cast, input.Button{Released: true})}})
	testutil.Equal(t, h.thumbs, Thumbs{Stick: gmath.Vec{X: -1}, Climb: 1})
	h.WantSent(&protocol.Cast{Ability: "a1"})

	h.game.You.Altitude = 0
	testutil.Equal(t, h.has("flight.climb"), false, "on the ground")
}

func TestTheWalkStopsAtOnce(t *testing.T) {
	for why, interrupt := range map[string]func(*hand, *input.Touch){
		"lifted":    func(_ *hand, thumb *input.Touch) { thumb.Button = input.Button{Released: true} },
		"cancelled": func(_ *hand, thumb *input.Touch) { thumb.Button = input.Button{} },
		"covered":   func(h *hand, _ *input.Touch) { h.window = func(c kit.Canvas) { c.Panel("bag.panel", c.Glass()) } },
		"a sheet":   func(h *hand, _ *input.Touch) { h.gridOpen = true },
	} {
		h := onPhone(t)
		thumb := h.steer()
		interrupt(h, &thumb)
		h.Frame(input.Frame{Touches: []input.Touch{thumb}})
		testutil.Equal(t, h.thumbs, Thumbs{}, why)
	}
}

func TestATapOnTheStickIsPassedToTheWorld(t *testing.T) {
	h := onPhone(t)
	at := h.Area("stick.area").Center()
	h.Frame(kittest.TapAt(at))
	testutil.Equal(t, h.thumbs, Thumbs{Tapped: true, TapAt: at})
}

func TestAFingerGetsAStickAndTheActButtonOnEveryDesktopPreset(t *testing.T) {
	for _, preset := range presetNames {
		for _, size := range []gmath.Vec{{X: 1280, Y: 720}, {X: 1024, Y: 768}, {X: 390, Y: 844}} {
			h := inHand(t, preset, size)
			h.game.Party, h.game.Channel = replica.Party{}, replica.Channel{}
			h.steer()
			h.Click("actButton.act")
			testutil.Equal(t, h.performed, []keymap.Action{keymap.Act}, preset, size)
			testutil.Equal(t, buried(h.UI.Controls()[1:]), "", preset, size) // the stick lies under all
		}
	}
}

func TestTheActButtonShowsTheDeed(t *testing.T) {
	h := onPhone(t)
	h.game.Target, h.game.Status.Attacking = protocol.Target{}, 0
	for word, appear := range map[string]protocol.Appear{
		"Attack": {Kind: protocol.KindMob, Attitude: protocol.Hostile},
		"Talk":   {Kind: protocol.KindMob, Attitude: protocol.Friendly},
		"Loot":   {Kind: protocol.KindLoot},
	} {
		appear.ID = goat
		h.game.Entities = []replica.Entity{{Appear: appear}}
		testutil.Equal(t, h.shows(word), true, word)
	}
	h.game.Entities = nil
	h.Click("actButton.act")
	testutil.Equal(t, h.performed, nil)
	h.WantText("nothing near")
}

// fillBar gives every slot an ability, from s0 on.
func (h *hand) fillBar() {
	h.game.Bar, h.game.Abilities = &game.Bar{}, nil
	for slot := range game.BarSlots {
		id := content.AbilityID(fmt.Sprint("s", slot))
		h.game.Catalog.Abilities[id], h.game.Abilities = &content.Ability{}, append(h.game.Abilities, replica.Cooldown{Ability: id})
		h.game.Bar.Slots = append(h.game.Bar.Slots, game.Shortcut{Ability: id})
	}
}

func TestPagingReachesEverySlot(t *testing.T) {
	h := onPhone(t)
	h.fillBar()
	for _, shortcut := range slices.Concat(h.game.Bar.Slots, h.game.Bar.Slots[:1]) {
		name := "actionBar.cast." + string(shortcut.Ability)
		if !h.has(name) {
			h.Click("actionBar.page")
		}
		h.Click(name)
		h.WantSent(&protocol.Cast{Ability: shortcut.Ability})
	}
}

func TestOnlyALongPressPicksUpASlot(t *testing.T) {
	h := onPhone(t)
	h.fillBar()
	middle := h.Screen.Mulf(0.5)
	h.Swipe(h.Area("actionBar.cast.s0").Center(), middle)
	h.WantSent()

	h.Hold("actionBar.cast.s0")
	h.Frame(kittest.Touching(middle, resting))
	i := slices.IndexFunc(h.UI.Controls(), func(c kit.Control) bool { return c.Name == "actionBar.cast.s15" })
	last := h.UI.Controls()[i].Area.Center()
	h.Frame(kittest.Touching(last, resting))
	h.Frame(kittest.Touching(last, input.Button{Released: true}))
	h.WantSent(&game.ArrangeBar{Verb: game.BarPlace, Shortcut: game.Shortcut{Ability: "s0"}, Slot: 15})
}

func TestTheChatsSheetSendsAboveAKeyboard(t *testing.T) {
	const keyboard = 200
	h := inHand(t, "phone", handhelds[2].size)
	h.game.Invitations = nil
	h.Click("chat.open")
	h.Click("chat.input")
	h.Frame(input.Frame{Covered: keyboard, Strokes: []input.Stroke{{Text: "hello"}}})
	h.Frame(input.Frame{Covered: keyboard})
	for _, control := range h.UI.Controls()[1:] { // after the shade
		if control.Area.IsEmpty() || control.Area.Max.Y > h.Screen.Y-keyboard {
			t.Errorf("%s lies at %v", control.Name, control.Area)
		}
	}
	testutil.Equal(t, h.UI.Faults("chat."), nil)
	h.Click("chat.send")
	h.WantSent(&protocol.Say{Text: "hello"})
	testutil.Equal(t, h.UI.Focused(), "chat.input")
}

func TestChatLinesFade(t *testing.T) {
	h := onPhone(t)
	h.Hear(protocol.Line{Text: "It is raining."})
	h.WantText("It is raining.")
	h.FrameAfter(10*time.Second, input.Frame{})
	testutil.Equal(t, h.shows("It is raining."), false)
	h.Hear(protocol.Line{Text: strings.Repeat("drip ", 60)})
	h.WantText("drip…")
}

func TestAGamepadWorksTheSheets(t *testing.T) {
	h := onPhone(t)
	h.game.Invitations = nil
	h.Click("menuButtons.more")
	h.SteerTo("menuButtons.", "bag")
	h.Push(keymap.PadA)
	testutil.Equal(t, h.performed, []keymap.Action{keymap.Bag})

	h.prompted = sampleTarget
	h.Push(keymap.PadB)
	testutil.Equal(t, h.HasSheet(), false, "after B")
	h.prompted = sampleTarget
	h.Push(keymap.PadA)
	h.WantSent(&protocol.Tame{Target: sampleTarget})
}
