package conversation

import (
	"cmp"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// turnTo opens a page, and repeats it in the chat.
func (c *Conversations) turnTo(player *world.Entity, t *talk, page *content.Page) {
	c.show(player, t, page)
	// A line of chat has no line breaks.
	flat := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	c.echo(player, game.Line{Voice: game.VoiceSay, From: c.speaker(t).Name, FromMob: true, Text: flat(t.shown.Text.Text), Keyed: flat(t.shown.Text.Keyed)})
	c.listChoices(player, t)
}

func (c *Conversations) speaker(t *talk) *content.Entity {
	return cmp.Or(c.world.Catalog.Entities[t.page.Speaker], t.mob.Template)
}

// show starts a new turn, so that no answer to what was shown before counts.
func (c *Conversations) show(player *world.Entity, t *talk, page *content.Page) {
	t.page = page
	t.choices = c.allowed(player, t)
	speaker := c.speaker(t)
	word := func(text string) game.Wording {
		line := notice.Speech(notice.Prose(strings.TrimSpace(text)), player.Name, notice.Names(player.Name, speaker.Name, speaker.Gender))
		return game.Wording{Text: line.Text, Keyed: line.Keyed}
	}
	t.shown = game.Page{
		Turn: game.TurnID(c.world.NewID()), ID: page.ID, Speaker: speaker.ID, Text: word(page.Text),
		Answers: t.shown.Answers, Quest: t.shown.Quest,
	}
	for _, i := range t.choices {
		t.shown.Choices = append(t.shown.Choices, word(strings.Join(strings.Fields(page.Choices[i].Text), " ")))
	}
	if len(t.choices) == 0 {
		t.shown.Choices = []game.Wording{{Text: notice.Farewell.Text()}}
	}
}

func (c *Conversations) listChoices(player *world.Entity, t *talk) {
	for i, choice := range t.shown.Choices {
		c.echo(player, notice.ChoiceRow(i+1, choice.Text).Line())
	}
}

// echo sends a line for clients that show no pages. Like the page, it waits for the player's commits.
func (c *Conversations) echo(player *world.Entity, line game.Line) {
	line.Paged = true
	c.world.Emit(world.Told{Player: player, Message: &line})
}
