package hud

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// joinGame returns a function that types a line in the bundled game, and returns the answer.
func joinGame(t *testing.T, role protocol.Role) func(line string) []string {
	catalog, problems := load.Catalog(resources.FS, nil, "")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	character, err := sim.NewCharacter(catalog, "Ash", formula.Warrior)
	if err != nil {
		t.Fatal(err)
	}
	game := sim.New(catalog, character.MapIn(catalog), 1)
	id := game.Join(character, role)
	return func(line string) (answer []string) {
		game.Command(id, &protocol.Say{Text: line})
		game.Step(time.Unix(0, 0))
		var frame protocol.Frame
		game.View(id, &frame)
		messages, err := protocol.Decode(frame.AppendTo(nil))
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range messages {
			if line, ok := m.(*protocol.Line); ok {
				answer = append(answer, line.Text)
			}
		}
		return answer
	}
}

func TestTheClientKnowsTheSameCommandsAsTheServer(t *testing.T) {
	for _, role := range []protocol.Role{protocol.RolePlayer, protocol.RoleBuilder, protocol.RoleAdmin} {
		say := joinGame(t, role)
		var served, known []string
		for _, line := range say("/help") {
			if strings.HasPrefix(line, "/") {
				served = append(served, strings.TrimSuffix(strings.Fields(line)[0], ":"))
			}
		}
		for _, c := range Commands(role) {
			known = append(known, c.Names[0])
			for _, alias := range c.Names[1:] {
				if answer := strings.Join(say(alias), " "); answer == "" || strings.Contains(answer, "Unknown command") {
					t.Errorf("%s is answered %q", alias, answer)
				}
			}
		}
		if !slices.Equal(served, known) {
			t.Errorf("for the role %s, /help lists\n%q\nand commands.go\n%q", role, served, known)
		}
	}
}
