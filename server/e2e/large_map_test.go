//go:build !cluster

package e2e

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/bigmap"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

// It is not parallel, because it counts what the whole process allocates.
func TestAnEditBesideALargeMapDoesNoWorkOnIt(t *testing.T) {
	const side = 2048
	s := &studio{host: &host{t: t, data: t.TempDir()}}
	s.addBuilder("Ash")
	s.open()
	edits := 0
	// leastCost leaves out what only the first edit, or a chance collection, adds.
	leastCost := func(edit func(name, text string)) int {
		var costs []int
		for range 3 {
			edits++
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			edit("items/pebble.yaml", fmt.Sprint("name: Pebble ", edits))
			s.ash.awaitItem("pebble", fmt.Sprint("Pebble ", edits))
			runtime.ReadMemStats(&after)
			costs = append(costs, int(after.TotalAlloc-before.TotalAlloc))
		}
		return slices.Min(costs)
	}
	save := func(name, text string) { s.save(name, text) }
	byFile, byBuilder := leastCost(s.override), leastCost(save)

	files := bigmap.Country(side).Files()
	s.save("maps/vast.tsx", files["maps/vast.tsx"], bigmap.File, files[bigmap.File])
	s.ash.say("/goto " + bigmap.Clearing)
	s.ash.until("the large map", func() bool { return s.ash.Map.ID == bigmap.ID })
	downloaded := s.ash.Map

	// Reading, parsing, publishing or downloading the map each take more than a byte a tile.
	for how, extra := range map[string]int{"of a file": leastCost(s.override) - byFile, "in the builder": leastCost(save) - byBuilder} {
		t.Logf("the map adds %d bytes to an edit %s", extra, how)
		if extra > side*side {
			t.Errorf("that is more than %d", side*side)
		}
	}
	if s.ash.Map != downloaded {
		t.Error("the client has fetched the map again")
	}

	// A released client knows only Maps, and must find there what a newer one has.
	hash := s.ash.Catalog.Maps[bigmap.ID]
	text, _ := s.fetch(hash)
	var older content.Map
	must(t, json.Unmarshal([]byte(text), &older))
	testutil.Equal(t, content.HashOf([]byte(text)), hash)
	if !slices.Equal(older.Obstacles, downloaded.Obstacles) || !slices.Equal(older.Tiles, downloaded.Tiles) ||
		!slices.Equal(older.Props, downloaded.Props) || !slices.Equal(older.Rooms, downloaded.Rooms) {
		t.Error("the map's two forms differ")
	}
	if compact, _ := s.fetch(s.ash.Catalog.CompactMaps[bigmap.ID]); len(compact) > len(text)/2 {
		t.Errorf("the compact form has %d bytes, and the JSON %d", len(compact), len(text))
	}
}
