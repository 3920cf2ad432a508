package builder_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

const typo = "items/typo.yaml"

func (p *page) wantIn(id string, texts ...string) *page {
	p.t.Helper()
	for _, text := range texts {
		testutil.Contains(p.t, p.text(id), text)
	}
	return p
}

func (p *page) wantNo(texts ...string) *page {
	p.t.Helper()
	for _, text := range texts {
		testutil.Lacks(p.t, textIn(p.root), text)
	}
	return p
}

// click presses a button of the short form that has an id.
func (p *page) click(form, name, value string) *page {
	action, _ := attribute(p.element(form), "action")
	return p.post(action, fields(p.element(form), url.Values{name: {value}}))
}

func TestASaveBehindABrokenFileSaysThatItIsNotLive(t *testing.T) {
	s := start(t, datadir.PublishLive, files{"factions/elves.yaml": "name: Elves\n"})
	b := s.builder("Ada")
	s.write(typo, "name: Typo\nlevvel: 3\n")
	for _, p := range []*page{
		b.get("features").press("save", "features.pets", "false"),
		b.get("mobs?id=wolf").press("load", "level", "9").wantIn("_status", "no copy was loaded"),
		b.get("mobs?id=wolf").press("place", "_room", "old_orchard"),
		b.get("factions?id=elves").press("delete"),
		b.get("mobs?id=wolf").press("revert"),
	} {
		p.wantIn("_status", "but not live", `resources/items/typo.yaml, line 2: unknown key "levvel"`).wantNo("has it now", "fresh copy", s.data)
	}
	b.get("").wantIn("_status", "keeps its older content").wantNo("at once")
	if !s.Workshop.Working().Catalog.World.Features.Pets {
		t.Error("the game has it after all")
	}

	b.get("items?id=typo").press("save").wantIn("_status", "Saved. The game has it now.")
	if s.Workshop.Working().Catalog.World.Features.Pets {
		t.Error("the game did not take up the earlier save")
	}
}

func TestARollBackBehindABrokenFileSaysThatItIsNotLive(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	b.get("mobs?new").press("load", "name", "Imp", "art.from", "wolf").wantIn("_status", "No copy was loaded", "until you publish")
	p := b.get("publish").settle("published").wantIn("_status", "has it now")
	s.write(typo, "name: Typo\nlevvel: 3\n")
	p = p.settle("rolled-back").wantIn("_status", "but not live", "resources/items/typo.yaml")
	p.settle("published").want(http.StatusUnprocessableEntity, "levvel")
	p.settle("discarded").wantNo("the game has everything")
}

func TestOldCopiesAreCountedAndReplaced(t *testing.T) {
	s := start(t, datadir.PublishManual, files{
		"entities/imp/imp.yaml": "name: Imp\nart: {from: wolf}\n", "loaders/imps.yaml": "rules: [{mob: imp, count: 3, room: old_orchard}]\n",
	})
	b := s.builder("Ada")
	const old = "3 live copies of Imp have the old values."
	b.get("mobs?id=imp").press("save", "level", "9").wantNo("live cop")
	b.get("mobs?id=pedlar").press("save", "greeting", "Buy!")
	p := b.get("publish").settle("published").wantIn("_copies", old).wantNo("of Pedlar")
	b.get("mobs?id=goat").wantNo("live cop")
	back := b.get("mobs?id=imp").wantIn("_copies", old).click("_copies", "mob", "imp").wantIn("_status", "were replaced").wantNo("live cop")
	testutil.Equal(t, back.value("name"), "Imp")
	p.click("_copies", "mob", "imp").wantIn("_status", "none was replaced")
	p.settle("rolled-back").wantIn("_copies", old)
}

func TestWarningsAreShownAfterASave(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	b.get("paths?new").press("save", "_id", "stroll", "rooms[]", "", "rooms[]", "a", "rooms[]", "b", "rooms[a]", "village_green", "rooms[b]", "cottage_lane").
		want(http.StatusOK, "Saved").wantIn("_alert", "noRoam", "village_green").wantIn("rooms[1]-help", "cottage_lane")
	b.get("publish").wantIn("_warnings", "resources/paths/stroll.yaml", "noRoam")
	b.get("factions?new").press("save", "name", "Elves").wantIn("_warnings", "noRoam")
}

func TestEveryLinkOfAProblemLeadsToAPage(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	pages := []*page{
		b.get("mobs?id=wolf").press("place", "_room", "old_orchard", "_count", "many").wantIn("_alert", "The new loader: ", "many"),
		b.get("wild_spawns?new&mob=goat").press("save", "_difficulty", "900").wantIn("_alert", "The new species: "),
	}
	gone := b.get("factions?new").press("save", "name", "Elves")
	b.get("factions?id=elves").press("delete")
	pages = append(pages, gone.press("save", "name", "High Elves").want(http.StatusConflict, "deleted this"))
	for name, text := range (files{
		"items/stray.svg": square, "items/photo.jpg": "", "items/note.yaml.txt": "", "old/items/hat.yaml": "name: Hat",
		"entities/ghost/ghost.svg": square, "world.yaml": "taming: {range: far}",
	}) {
		s.write(name, text)
	}
	home := b.get("").want(http.StatusOK, "resources/items/stray.svg: ", "resources/old/items/hat.yaml: ", "Taming Tuning: taming.range")
	links := map[string]bool{}
	for _, p := range append(pages, home) {
		_, main, _ := strings.Cut(p.source, "<main")
		for _, link := range regexp.MustCompile(`<a [^>]*href="([^"#]+)`).FindAllStringSubmatch(main, -1) {
			links[strings.ReplaceAll(link[1], "&amp;", "&")] = true
		}
	}
	for link := range links {
		b.get(link).want(http.StatusOK)
	}
}

func TestTheDiffOfAFirstChangeHasTheOldValue(t *testing.T) {
	s := start(t, datadir.PublishManual, files{"items/wolf_pelt.yaml": "name: Hide\n"})
	b := s.builder("Ada")
	b.get("mobs?id=pedlar").press("save", "level", "6", "merchant.profit", "3", "_picture", square)
	b.get("features").press("save", "features.pets", "false")
	b.get("items?id=wolf_pelt").press("revert")
	b.get("publish").want(http.StatusOK, "-level: 3", "+level: 6", "-  profit: 2", "+  profit: 3", "-  pets: true", "+  pets: false", "-name: Hide", "+name: Wolf Pelt")
	if old := b.get("draft-picture?side=old&path=entities/pedlar/pedlar.svg").want(http.StatusOK); old.source == square {
		t.Error("the old picture is the new one")
	}
}
