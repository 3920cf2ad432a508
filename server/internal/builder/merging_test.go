package builder_test

import (
	"net/http"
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

func TestTwoBuildersEditOneList(t *testing.T) {
	const head, pelt, tusk = "name: Imp\nloadItems:\n", "- item: wolf_pelt # pelt\n", "- item: boar_tusk # tusk\n"
	s := start(t, datadir.PublishLive, files{impFile: head + pelt + tusk})
	p := s.builder("Ada").get("mobs?id=imp")
	s.write(impFile, head+tusk+"- item: ice_shard\n")
	p.press("save", "loadItems[1].count", "2").want(http.StatusConflict).wantNo("you both changed").press("save").want(http.StatusOK)
	s.wantFiles(files{impFile: head + tusk + "  count: 2\n- item: ice_shard\n"})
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
