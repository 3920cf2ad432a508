package load_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
)

func forms(f files) files {
	return files{
		"entities/blaze/blaze.yaml": "name: Blaze\nart: {from: fox}", "entities/inferno/inferno.yaml": "name: Inferno\nart: {from: fox}",
	}.plus(f)
}

func TestEvolutionsMustBePossible(t *testing.T) {
	const at, blaze = "data/" + foxFile + ":1:", "entities/blaze/blaze.yaml"
	evolves := func(ways string) files { return forms(fox("evolves: [" + ways + "]")) }
	expectEach(t, []mistake{
		{"no form", evolves("{level: 5}"), at, "into"},
		{"unknown form", evolves("{into: blaez}"), at, `did you mean "blaze"?`},
		{"unknown item", evolves("{into: blaze, item: plet}"), at, `did you mean "pelt"?`},
		{"a pet as the price", evolves("{into: blaze, item: fox_charm}"), at, "is a pet item"},
		{"level out of reach", evolves("{into: blaze, level: 21}"), at, "20"},
		{"bad condition", evolves("{into: blaze, condition: isNigt, hint: At night}"), at, `did you mean "isNight"?`},
		{"a form twice", evolves("{into: blaze}, {into: blaze, level: 3}"), at, "twice"},
		{"into itself", evolves("{into: fox}"), at, "fox → fox"},
		{"a friendly form", evolves("{into: blaze}").with(blaze, "name: Blaze\nart: {from: fox}\naggression: friendly"), at, "cannot be a pet"},
		{"a hint for nothing", evolves("{into: blaze, hint: At night}"), at + "25: warning:", "no condition"},
		{"never a pet", forms(files{blaze: "name: Blaze\nart: {from: fox}\nevolves: [{into: inferno}]"}), "data/" + blaze + ":3:1: warning:", "no pet has this form"},
	})
}

func TestAMilestoneNeedsARewardThatCanBeGiven(t *testing.T) {
	const file = "milestones/m.yaml"
	expectEach(t, []mistake{
		{"no reward", files{file: "name: M"}, "data/" + file + ":1:", "no reward"},
		{"a pet", files{file: "{name: M, items: [{item: fox_charm}]}"}, "data/" + file + ":1:", "is a pet item"},
		{"unknown goal", files{file: "{name: M, gold: 1, goal: evolve}"}, "data/" + file + ":1:", "evolved"},
	})
}

func TestALineOfEvolutionHasAFirstFormAndNoCircle(t *testing.T) {
	line := forms(fox("evolves: [{into: blaze}]")).with("entities/blaze/blaze.yaml", "name: Blaze\nart: {from: fox}\nevolves: [{into: inferno, condition: 'hasPet(\"blaze\")'}]")
	c := mustLoad(t, line)
	for _, form := range []content.EntityID{"fox", "blaze", "inferno"} {
		if got := c.FirstForm(c.FormOf(c.Entities[form])).ID; got != content.SpeciesID("ember_fox").PetKind() {
			t.Errorf("the line of %s starts with %+v, want the rare species", form, got)
		}
	}
	c, problems := loadWith(line.with("entities/inferno/inferno.yaml", "name: Inferno\nart: {from: fox}\nevolves: [{into: fox}]"))
	if want := "fox → blaze → inferno → fox"; c != nil || !strings.Contains(lines(problems), want) {
		t.Errorf("want the circle %s, got:\n%s", want, lines(problems))
	}
}
