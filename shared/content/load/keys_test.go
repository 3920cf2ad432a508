package load_test

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// asFetched returns the catalog as a client gets it, and the text of its maps.
func asFetched(t *testing.T, c *content.Catalog) (public *content.Public, maps string) {
	t.Helper()
	root, all, err := c.Publish()
	if err == nil {
		err = json.Unmarshal(all[root], &public)
	}
	testutil.Must(t, err)
	for _, hash := range public.Maps {
		maps += string(all[hash])
	}
	return public, maps
}

func TestAKeyThatPlayersWouldNotSeeIsWarnedOf(t *testing.T) {
	const tame = "{type: tame}"
	expectEach(t, []mistake{
		{"unknown action", job(tame, "thanks: Press {key:combat.tam}"), questAt + "4:15: warning:", `unknown action "combat.tam"; did you mean "combat.tame"?`},
		{"a key for an action", job(tame, "thanks: Press {key:T}"), questAt + "4:15: warning:", "choose from ability.1"},
		{"spaced", job(tame, `thanks: "{Key: move.fly}"`), questAt + "4:10: warning:", "write {key:move.fly}"},
		{"in a name", files{peltFile: "name: Pelt {key:move.fly}"}, "data/" + peltFile + ":1:12: warning:", "only descriptions and speech"},
		{"in speech", files{"entities/fox/fox.yaml": "combatScript: say {key:fly}"}, "data/entities/fox/fox.yaml:1:19: warning:", `did you mean "move.fly"?`},
	})
	mustLoad(t, job(tame, "thanks: Press {key:combat.tame} {twice}"))
}

func TestThePublicCatalogNamesTheDefaultKeysUntilGivenOthers(t *testing.T) {
	const text = `"Press {key:combat.tame}"`
	c := mustLoad(t, job("{type: tame, text: "+text+"}", "description: "+text+"\nthanks: "+text).
		with(peltFile, "description: "+text).
		with("abilities/trick.yaml", "{name: Trick, effects: [{type: sneak, seconds: 5}], description: "+text+"}").
		with("entities/fox/fox.yaml", "{roomDescription: "+text+", lookDescription: "+text+", petNote: "+text+"}"))
	public, _ := asFetched(t, c)
	rebound := public.WithKeys(content.KeyNames{"combat.tame": "Y"})
	for want, p := range map[string]*content.Public{"Press T": public, "Press Y": rebound, "Press Z": rebound.WithKeys(content.KeyNames{"combat.tame": "Z"})} {
		quest, fox := p.Quests["job"], p.Entities["fox"]
		for i, got := range []string{
			quest.Description, quest.Thanks, quest.Objectives[0].Text, p.Items["pelt"].Description, p.Abilities["trick"].Description,
			fox.RoomDescription, fox.LookDescription, p.Guide[0].Note,
		} {
			testutil.Equal(t, got, want, "text", i)
		}
	}
	testutil.Equal(t, c.Quests["job"].Thanks, strings.Trim(text, `"`), "publishing leaves the server's own text")
}

func TestTheBundledGameSpellsOutNoKeyThatCanBeRebound(t *testing.T) {
	c, _ := load.Catalog(resources.FS, nil, "")
	public, maps := asFetched(t, c)
	hidden := content.DefaultKeys()
	for action := range hidden {
		hidden[action] = "key"
	}
	texts := []string{maps, hidden.Fill(c.World.Welcome)}
	for _, e := range c.Entities {
		texts = append(texts, hidden.Fill(e.Greeting))
	}
	whole, err := json.Marshal(public.WithKeys(hidden))
	testutil.Must(t, err)
	spelled := regexp.MustCompile(`\([A-Z]\)|(?i:press|hold|and) ([B-HJ-Z]|Space|Tab)\b|number keys|abilities: \d`)
	if found := spelled.FindAllString(strings.Join(texts, " ")+string(whole), -1); found != nil {
		t.Errorf("found %q", found)
	}
	if got := public.Quests["first_friend"].Objectives[1]; !reflect.DeepEqual(got, content.Objective{
		Type: content.ObjectiveTame, Mob: "goat", Count: 1, Text: "Hit a goat ([right-click]), then T",
	}) {
		t.Errorf("a released client reads %+v", got)
	}
}
