package scenario_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// keyedForm returns what a client may show in place of a line that a player has heard.
func keyedForm(t *testing.T, p *simtest.Player, text string) string {
	t.Helper()
	i := slices.IndexFunc(p.Lines, func(l protocol.Line) bool { return l.Text == text })
	if i < 0 {
		t.Fatalf("never heard %q, only %v", text, p.Lines)
	}
	return p.Lines[i].Keyed
}

func TestALineNamesTheDefaultKeyWithItsPlaceholderBesideIt(t *testing.T) {
	g, ash := questing(t, `description: "Tame ({key:combat.tame}).", thanks: "Fly ({key:move.fly}).", objectives: [{type: talk, mob: elder, text: "Chat ({key:chat.open})"}]`, files{
		"abilities/trick.yaml": "{name: Trick, effects: [{type: sneak, seconds: 5}]}",
		"entities/elder/elder.yaml": `
greeting: "Help ({key:window.help})."
lookDescription: "Bag ({key:window.bag})."
roomDescription: "Mail ({key:window.mail})."
teacher: {skills: [{ability: trick, condition: gold > 0, hint: "Pets ({key:window.pets})."}]}
reactions: [{event: say, match: how, commands: "say {actor}, climb ({key:move.up})."}]`,
	})
	for _, step := range [][3]string{
		{"/enquire", "Elder: Help (H).", "Elder: Help ({key:window.help})."},
		{"/enquire", "Task: Tame (T). To take it on, type: /quest accept task", "Task: Tame ({key:combat.tame}). To take it on, type: /quest accept task"},
		{"/quest accept", "Quest accepted: Task.", ""},
		{"/quest", "Task: Chat (Enter) (0 of 1).", "Task: Chat ({key:chat.open}) (0 of 1)."},
		{"/enquire", "Task: Chat (Enter) (1 of 1).", "Task: Chat ({key:chat.open}) (1 of 1)."},
		{"/quest complete", "Elder: Fly (F).", "Elder: Fly ({key:move.fly})."},
		{"/look elder", "Bag (B).", "Bag ({key:window.bag})."},
		{"/look", "Mail (M).", "Mail ({key:window.mail})."},
		{"/learn trick", "Pets (P).", "Pets ({key:window.pets})."},
		{"/learn", "Trick (trick): 0 gold. Pets (P).", "Trick (trick): 0 gold. Pets ({key:window.pets})."},
		{"how", "Ash, climb (Space).", "Ash, climb ({key:move.up})."},
	} {
		ash.Do(say(step[0]))
		g.Wait(time.Second)
		want(t, step[0], keyedForm(t, ash, step[1]), step[2])
	}
	want(t, "greeting", [2]string{ash.Dialog.Greeting, ash.Dialog.KeyedGreeting}, [2]string{"Help (H).", "Help ({key:window.help})."})
	lesson := ash.Dialog.Lessons[0]
	want(t, "hint", [2]string{lesson.Refusal, lesson.KeyedRefusal}, [2]string{"Pets (P).", "Pets ({key:window.pets})."})
}

func TestWhatAPlayerTypesNamesNoKey(t *testing.T) {
	const typed = "{key:move.fly}"
	ash := simtest.New(t).Join("Ash").WithPet("hound", typed)
	ash.Type(typed)
	want(t, "speech", keyedForm(t, ash, typed), "")
	ash.Type("/look")
	want(t, "a pet's name", keyedForm(t, ash, typed+" is here."), "")
}

func TestAKeyThatReleasedClientsLackTravelsAsItsCommand(t *testing.T) {
	_, ash := questing(t, `objectives: [{type: order, text: "Send ({key:combat.pet_attack}) or tame ({key:combat.tame})"}]`)
	ash.Type("/quest accept")
	ash.Type("/quest")
	const plain = "Send ([/pet attack]) or tame (T)"
	want(t, "the tracker with no keys", ash.Catalog.Quests["task"].Objectives[0].Text, plain)
	line := keyedForm(t, ash, "Task: "+plain+" (0 of 1).")
	for text, keys := range map[string]content.KeyNames{
		"Send ([/pet attack]) or tame (Y)": {"combat.tame": "Y"}, "Send (Z) or tame (Y)": {"combat.tame": "Y", "combat.pet_attack": "Z"},
	} {
		want(t, "the chat", keys.Fill(line), "Task: "+text+" (0 of 1).")
		want(t, "the tracker", ash.Catalog.WithKeys(keys).Quests["task"].Objectives[0].Text, text)
	}
}
