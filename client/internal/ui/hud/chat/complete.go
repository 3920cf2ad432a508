package chat

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/protocol"
)

// completion steps through the lines that a typed one could become.
type completion struct {
	choices []string
	chosen  int
	layouts []string
	role    protocol.Role
	game    *replica.Snapshot
}

// next returns line completed, or the next choice if line is the last one given.
func (c *completion) next(line string, pets []protocol.Pet) string {
	if len(c.choices) > 1 && line == c.choices[c.chosen] {
		c.chosen = (c.chosen + 1) % len(c.choices)
	} else {
		c.choices, c.chosen = c.completions(line, pets), 0
	}
	if len(c.choices) == 0 {
		return line
	}
	return c.choices[c.chosen]
}

func (c *completion) completions(line string, pets []protocol.Pet) (lines []string) {
	name, begun, hasName := strings.Cut(line, " ")
	if !hasName {
		var names []string
		for _, known := range command.For(c.role) {
			names = append(names, strings.Fields(known.Name+" "+known.Alias)...)
		}
		return nextWords("", line, names)
	}
	switch known, _, _ := command.Parse(name, c.role); known.Completes {
	case command.TradeOrders:
		return tradeCompletions(name+" ", begun, c.game)
	case command.DuelOrders:
		return duelCompletions(name+" ", begun, c.game)
	case command.PetOrders:
		return petCompletions(name+" ", begun, pets, c.game)
	case command.PartyOrders:
		return partyCompletions(name+" ", begun, c.game)
	case command.Players:
		return nextWords(name+" ", begun, acquaintances(c.game))
	case command.Layouts:
		// They need no quotes, because the rest of the line is the name.
		for _, layout := range append(slices.Clip(c.layouts), "reset") {
			if begins(layout, begun) {
				lines = append(lines, name+" "+layout)
			}
		}
	}
	return lines
}

func petCompletions(head, begun string, pets []protocol.Pet, now *replica.Snapshot) []string {
	verb, argument, hasVerb := strings.Cut(begun, " ")
	var words []string
	switch {
	case !hasVerb:
		return nextWords(head, begun, []string{
			"ability", "attack", "come", "breed", "eggs", "fetch", "odds", "stable", "store", "dismiss", "evolve", "list", "release", "rename", "resurrect", "ride", "spawn", "stance",
		})
	case slices.Contains([]string{"ability", "attack", "come"}, strings.ToLower(verb)):
	case strings.EqualFold(verb, "stance"):
		for _, stance := range protocol.Stances() {
			words = append(words, string(stance))
		}
	case strings.EqualFold(verb, "fetch"):
		for _, pet := range now.Stable.Pets {
			words = append(words, pet.Name)
		}
	default:
		for _, pet := range pets {
			words = append(words, pet.Name)
		}
	}
	return nextWords(head+verb+" ", strings.TrimPrefix(argument, `"`), words)
}

// nextWords returns head followed by each word that has been begun.
func nextWords(head, begun string, words []string) (lines []string) {
	for _, word := range slices.Sorted(slices.Values(words)) {
		if !begins(word, begun) {
			continue
		}
		if strings.Contains(word, " ") {
			word = `"` + word + `"`
		}
		lines = append(lines, head+word+" ")
	}
	return lines
}

func begins(word, begun string) bool {
	return strings.HasPrefix(strings.ToLower(word), strings.ToLower(begun))
}
