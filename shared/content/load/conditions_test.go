package load_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
)

// when puts the condition at line 4, column 16.
func when(condition string) files {
	return fox("reactions:\n  - event: say\n    commands: flee\n    condition: "+condition).
		with("factions/town.yaml", "name: Town").with("factions/guild.yaml", "name: Guild\nminor: true")
}

func TestConditionsAreTestedOnTheSubjectFromManyGoroutines(t *testing.T) {
	subject := &content.Subject{
		Level: 5, Class: "mage", CoreFaction: "town",
		Standing: func(string) int { return -2 },
		HasItem:  func(item string) bool { return item == "pelt" },
	}
	for source, want := range map[string]bool{
		"": true, "level >= 5": true, "1 < level < 5": false, "isPlayer": false,
		`class in ["mage", "cleric"] and not hasItem("sword")`: true,
		`standing("guild") < 0 && coreFaction == 'town'`:       true,
		`activePet == "" or activePet == "ember_fox"`:          true,
		"level % gold == 0": false, "not (level % gold == 0)": false, `not hasMark("unset")`: false,
	} {
		condition := mustLoad(t, when(source)).Entities["fox"].Reactions[0].Condition
		var wg sync.WaitGroup
		for range 4 {
			wg.Go(func() {
				if condition.Holds(subject) != want || condition.Source != source {
					t.Errorf("%q: want %t", condition.Source, want)
				}
			})
		}
		wg.Wait()
	}
}

func TestABadConditionIsReportedAtItsWord(t *testing.T) {
	const at = foxAt + "4:"
	expectEach(t, []mistake{
		{"unknown name", when("level > 1 and glod > 2"), at + "30", `did you mean "gold"?`},
		{"id without quotes", when("class == warrior"), at + "25", "put quotes around an id"},
		{"one equals sign", when("level = 2"), at + "22", "write =="},
		{"unfinished", when("level >"), at, "stops too soon"},
		{"not true or false", when("level + 1"), at + "16", "must be true or false"},
		{"sometimes a number", when("'isPlayer ? 1 : true'"), at, "must be true or false"},
		{"mistyped", when(`level == "2"`), at + "22", "mismatched types"},
		{"mistyped argument", when("hasItem(2)"), at + "24", "cannot use int"},
		{"a list of conditions", when("[isPlayer]"), at + "16", "expected one expression"},
		{"builtin", when("len(name) > 2"), at + "16", `unknown function "len"`},
		{"loop", when("all([1], {true})"), at + "16", `unknown function "all"`},
		{"range", when("level in 1..9"), at + "26", "cannot be used"},
		{"regular expression", when(`name not matches "a"`), at, "cannot be used"},
		{"variable", when("let a = name; a == name"), at, "cannot be used"},
		{"too long", when(strings.Repeat("true or ", 300) + "true"), at, "limit of 2000"},
		{"doubling chain", when(strings.Repeat("1<(", 60) + "1" + strings.Repeat(")<1", 60)), at, "limit of 500"},
		{"in a block", when("|\n      level > 1 and\n      hasItem('plet')"), foxAt + "6:15", `did you mean "pelt"?`},
		{"item count", when(`itemCount("plet") > 1`), at + "26", "unknown item"},
		{"active quest", when(`questActive("hunt")`), at + "28", "unknown quest"},
		{"done quest", when(`questDone("hunt")`), at + "26", "unknown quest"},
		{"mark", when(`hasMark("Met")`), at + "24", "not a valid id"},
		{"pet", when(`hasPet("fox")`), at + "23", `did you mean "ember_fox"?`},
		{"active pet", when(`activePet != "emberfox"`), at + "29", "neither a species nor a tameable mob"},
		{"class", when(`class in ["mage", "Cleric"]`), at + "34", `did you mean "cleric"?`},
		{"mob on the right", when(`("fix" == mob)`), at + "17", `did you mean "fox"?`},
		{"faction", when(`coreFaction == "towm"`), at + "31", `did you mean "town"?`},
		{"minor as core", when(`coreFaction == "guild"`), at + "31", "is a minor faction"},
		{"core as minor", when(`standing("town") > 0`), at + "25", "is a core faction"},
	})
}
