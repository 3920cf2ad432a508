package chat

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// toParty starts a line for the party.
const toParty = "/p "

// drawChannel offers one who is in a party the choice of whom plain lines go to.
// It returns what that leaves of the entry's row.
func (ch *Chat) drawChannel(c kit.Canvas, entry gmath.Rect, v Game) gmath.Rect {
	const width = 48
	// What was begun for the party must not be said aloud because the party has ended meanwhile.
	inParty := len(v.Party.Members) > 0
	ch.partyChosen = ch.partyChosen && (inParty || ch.field.Text() != "")
	ch.field.Limit = maxLineLength
	if !inParty && !ch.partyChosen {
		return entry
	}
	label, tint, tip := "Say", kit.White, " to speak to your party"
	if ch.partyChosen {
		label, tint, tip = "Party", kit.Cyan, " to speak to those near"
		ch.field.Limit -= len(toParty)
	}
	row := kit.NewRow(entry, 4)
	r := row.Next(width)
	response := c.ButtonFace("channel", r, kit.Ordinary)
	c.Label(label, r, kit.Style{Size: kit.SmallSize, Bold: true, Color: tint, Align: kit.Centre})
	c.OpensKeyboard(r, false)
	if c.Tooltip(response, c.ClickWord()+tip); response.Clicked {
		ch.partyChosen = !ch.partyChosen
		c.Focus("input")
	}
	return row.Rest()
}

// addressed returns a typed line as it is sent.
func (ch *Chat) addressed(line string) string {
	if ch.partyChosen && !strings.HasPrefix(line, "/") {
		return toParty + line
	}
	return line
}

// partyChatLine keeps right-to-left names and words in their places.
func partyChatLine(line protocol.Line) chatLine {
	words := strings.TrimPrefix(line.Text, game.PartyLine(line.From, "").Text)
	lead, _, _ := strings.Cut(game.PartyLine("\n", "").Text, "\n")
	return chatLine{text: game.PartyLine(typeset.Isolate(line.From), typeset.Isolate(words)).Text, color: kit.Cyan, player: line.From, lead: lead}
}

func partyCompletions(head, begun string, g *replica.Snapshot) []string {
	verb, argument, hasVerb := strings.Cut(begun, " ")
	if !hasVerb {
		return nextWords(head, begun, []string{"accept", "decline", "invite", "kick", "lead", "leave"})
	}
	var names []string
	switch strings.ToLower(verb) {
	case "invite":
		names = slices.DeleteFunc(acquaintances(g), g.Party.Has)
	case "kick", "lead":
		for _, m := range g.Party.Others(g.You.Name) {
			names = append(names, m.Name)
		}
	case "accept", "decline":
		for _, in := range g.Invitations {
			if in.Activity == game.ActivityParty {
				names = append(names, in.From)
			}
		}
	}
	return nextWords(head+verb+" ", argument, names)
}

// acquaintances returns the other players who are in view, in the party, friends, or have sent an invitation.
func acquaintances(g *replica.Snapshot) (names []string) {
	names = othersInView(g)
	for _, m := range g.Party.Members {
		names = append(names, m.Name)
	}
	for _, friend := range g.Friends.List {
		names = append(names, friend.Name)
	}
	for _, in := range g.Invitations {
		names = append(names, in.From)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == g.You.Name })
}
