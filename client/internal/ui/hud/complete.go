package hud

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/protocol"
)

// completion steps through the lines that a typed one could become.
type completion struct {
	choices []string
	chosen  int
	layouts []string
	role    protocol.Role
}

// next returns line completed, or the next choice if line is the last one given.
func (c *completion) next(line string, pets []protocol.Pet) string {
	if len(c.choices) > 1 && line == c.choices[c.chosen] {
		c.chosen = (c.chosen + 1) % len(c.choices)
	} else {
		c.choices, c.chosen = append(completions(line, commandNames(c.role), pets), layoutCompletions(line, c.layouts)...), 0
	}
	if len(c.choices) == 0 {
		return line
	}
	return c.choices[c.chosen]
}

func completions(line string, commands []string, pets []protocol.Pet) []string {
	var names, stances []string
	for _, pet := range pets {
		names = append(names, pet.Name)
	}
	for _, stance := range protocol.Stances() {
		stances = append(stances, string(stance))
	}
	head, begun, words := "", line, commands
	if first, rest, ok := strings.Cut(line, " "); ok {
		if !strings.EqualFold(first, "/pet") {
			return nil
		}
		head, begun, words = first+" ", rest, []string{"dismiss", "list", "release", "rename", "resurrect", "spawn", "stance"}
		if verb, argument, ok := strings.Cut(rest, " "); ok {
			head, begun, words = head+verb+" ", strings.TrimPrefix(argument, `"`), names
			if strings.EqualFold(verb, "stance") {
				words = stances
			}
		}
	}
	var lines []string
	for _, word := range slices.Sorted(slices.Values(words)) {
		if !strings.HasPrefix(strings.ToLower(word), strings.ToLower(begun)) {
			continue
		}
		if strings.Contains(word, " ") {
			word = `"` + word + `"`
		}
		lines = append(lines, head+word+" ")
	}
	return lines
}

// layoutCompletions needs no quotes, because the rest of the line is the name.
func layoutCompletions(line string, names []string) (lines []string) {
	first, begun, ok := strings.Cut(line, " ")
	if !ok || !strings.EqualFold(first, LayoutCommand) {
		return nil
	}
	for _, name := range append(slices.Clip(names), "reset") {
		if strings.HasPrefix(strings.ToLower(name), strings.ToLower(begun)) {
			lines = append(lines, first+" "+name)
		}
	}
	return lines
}
