package builder_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/server/internal/datadir"
)

const impFile = "entities/imp/imp.yaml"

// rows posts a list with these tokens, in order.
func rows(list string, tokens ...string) (typed []string) {
	for _, token := range append([]string{""}, tokens...) {
		typed = append(typed, list+"[]", token)
	}
	return typed
}

func TestSavingOverTheirsKeepsWhatOnlyTheyChangedAndThePressedButton(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	ada, bob := s.builder("Ada"), s.builder("Bob")
	mine := bob.get("mobs?id=wolf")
	ada.get("mobs?id=wolf").press("save", "name", "Ada Wolf", "level", "9")
	mine = mine.press("place", "name", "Bob Wolf", "elite", "true", "_room", "old_orchard", "_count", "2").
		want(http.StatusConflict, "also adds the loader").wantIn("_alert", "Level: their change is kept", "Name: you both changed this")
	// A third save gets in before the answer.
	ada.get("mobs?id=wolf").press("save", "level", "10")
	mine.press("save").want(http.StatusConflict).press("save").want(http.StatusOK)
	s.wantFiles(files{
		"entities/wolf/wolf.yaml":       "name: Bob Wolf\nlevel: 10\nelite: true\n",
		"loaders/wolf_old_orchard.yaml": "rules:\n  - mob: wolf\n    count: 2\n    room: old_orchard\n",
	})

	// The pages of world.yaml have no field in common, so there is nothing to ask.
	flags := bob.get("features")
	ada.get("taming").press("save", "taming.range", "9")
	flags.press("save", "features.pets", "false").want(http.StatusOK, "Saved")
	if world := s.Workshop.Working().Catalog.World; world.Features.Pets || world.Taming.Range != 9 {
		t.Errorf("world.yaml is %q", s.files()["world.yaml"])
	}
}

func TestListsAreMergedRowByRow(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	const pelt, tusk, claw = "- item: wolf_pelt # pelt\n", "- item: boar_tusk # tusk\n", "- item: badger_claw # claw\n"
	const shard, two = "- item: ice_shard\n", "  count: 2\n"
	addHorn := []string{"loadItems[x].item", "yeti_horn"}
	for name, c := range map[string]struct {
		theirs string
		mine   []string
		want   string
		clash  bool
	}{
		"both add":           {pelt + tusk + claw + shard, append(rows("loadItems", "0", "1", "2", "x"), addHorn...), pelt + tusk + claw + shard + "- item: yeti_horn\n", false},
		"other rows":         {pelt + two + tusk + claw, []string{"loadItems[2].count", "2"}, pelt + two + tusk + claw + two, false},
		"they remove":        {tusk + claw, []string{"loadItems[1].count", "2"}, tusk + two + claw, false},
		"I remove":           {pelt + tusk + two + claw, rows("loadItems", "1", "2"), tusk + two + claw, false},
		"they move":          {claw + pelt + tusk, []string{"loadItems[0].count", "2"}, claw + pelt + two + tusk, false},
		"one field":          {pelt + "  count: 3\n" + tusk + claw, []string{"loadItems[0].count", "2"}, pelt + two + tusk + claw, true},
		"I remove their row": {pelt + two + tusk + claw, rows("loadItems", "1", "2"), tusk + claw, true},
	} {
		const head = "name: Imp\nart: {from: wolf}\nloadItems:\n"
		s.write(impFile, head+pelt+tusk+claw)
		p := b.get("mobs?id=imp")
		s.write(impFile, head+c.theirs)
		p = p.press("save", c.mine...).want(http.StatusConflict)
		if strings.Contains(p.text("_alert"), "you both changed") != c.clash {
			t.Errorf("%s: the page says %q", name, p.text("_alert"))
		}
		if p.press("save").want(http.StatusOK); s.files()[impFile] != head+c.want {
			t.Errorf("%s: the file is\n%s", name, s.files()[impFile])
		}
	}
}

func TestARowKeepsItsOwnCommentsWhenAnotherIsRemoved(t *testing.T) {
	s := start(t, datadir.PublishLive, files{impFile: "name: Imp\nkeywords:\n  # About a\n  - a # one\n  # About b\n  - b # two\n"})
	// Row a goes, b is rewritten and another is added. A refusal then numbers them afresh.
	p := s.builder("Ada").get("mobs?id=imp").press("save", append(rows("keywords", "x", "1"), "keywords[x]", "new", "keywords[1]", "bee", "level", "many")...)
	p.want(http.StatusUnprocessableEntity).press("save", "level", "1").want(http.StatusOK)
	s.wantFiles(files{impFile: "name: Imp\nkeywords:\n  - new\n  # About b\n  - bee # two\n"})
}

func TestAnOptionalListIsAbsentEmptyOrFilled(t *testing.T) {
	const list, head = "teacher.unlearnSkills", "name: Imp\nteacher:\n  skills: [{ability: first_aid}]\n"
	s := start(t, datadir.PublishLive, files{impFile: head})
	p := s.builder("Ada").get("mobs?id=imp")
	for _, step := range []struct {
		typed []string
		want  string
	}{
		{[]string{list, "true"}, "  unlearnSkills: []\n"},
		{append(rows(list, "x"), list+"[x]", "first_aid"), "  unlearnSkills: [first_aid]\n"},
		{append(rows(list), list, "true"), "  unlearnSkills: []\n"},
		{[]string{list, ""}, ""},
	} {
		p = p.press("save", step.typed...).want(http.StatusOK, "Saved").press("save").want(http.StatusOK, "nothing was written")
		s.wantFiles(files{impFile: head + step.want})
	}
}
