package chat

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

func (c *Chat) me(player *world.Entity, text string) error {
	// Runs of spaces could push the rest onto a line of its own, with no name before it.
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return command.ErrUsage
	}
	return c.speakInTurn(player, game.EmoteLine(text, content.GestureNone))
}

func (c *Chat) emote(player *world.Entity, name string) error {
	var names []string
	for _, emote := range c.world.Tuning().Chat.Emotes {
		if strings.EqualFold(emote.Name, name) {
			return c.speakInTurn(player, game.EmoteLine(emote.Text, emote.Gesture))
		}
		names = append(names, emote.Name)
	}
	switch {
	case len(names) == 0:
		return notice.NoEmotes
	case name != "":
		return notice.NoSuchEmote(name, strings.Join(names, ", "))
	}
	c.world.Tell(player, notice.Emotes(strings.Join(names, ", ")))
	return nil
}
