package builder_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

func TestAChestIsMadeWithBothPicturesAndPlacedOnABundledMap(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	const shut, open = `<svg viewBox="0 0 64 64"><rect width="9" height="9"/></svg>`, `<svg viewBox="0 0 64 64"><rect width="9" height="4"/></svg>`
	p := s.builder("Ada").get("things?new").press("save", slices.Concat(rows("places", "x"), []string{
		"name", "Box", "type", "chest", "art.from", "chest", "_picture", shut, "_used", open,
		"places[x].room", "pond_island", "places[x].at.x", "2", "places[x].at.y", "2",
	})...).want(http.StatusUnprocessableEntity, "outside the room")
	s.wantFiles(nil)

	p = p.press("save", "places[0].at.x", "0", "places[0].at.y", "0").want(http.StatusOK, "Saved")
	testutil.Equal(t, s.files()["things/box.svg"]+s.files()["things/box.used.svg"], shut+open)
	testutil.Equal(t, s.files()["things/box.yaml"], "name: Box\ntype: chest\nplaces:\n  - room: pond_island\n")

	p = p.press("save", "_used", "not a picture").want(http.StatusUnprocessableEntity)
	p = p.press("save").want(http.StatusOK, "nothing was written")
	p.press("delete").want(http.StatusOK)
	s.wantFiles(nil)
}

func TestHauntsAreSetInALoadersForm(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	s.builder("Ada").get("loaders?new").press("save", slices.Concat(rows("rules", "x"), rows("rules[x].haunts", "a", "b"), []string{
		"_id", "strays", "rules[x].mob", "cat", "rules[x].haunts[a]", "farmstead", "rules[x].haunts[b]", "old_orchard", "rules[x].trail", "hare_trail",
	})...).want(http.StatusOK, "Saved")
	testutil.Contains(t, s.files()["loaders/strays.yaml"], "haunts: [farmstead, old_orchard]")
}
