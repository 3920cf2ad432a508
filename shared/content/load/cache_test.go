package load_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/content/load"
)

// edits lists the texts that a host's file may take. Many are as long as each other, and some are broken.
func edits(t *testing.T) (names []string, texts map[string][]string) {
	game := smallGame()
	changed := func(name string, oldNew ...string) (all []string) {
		for pair := range slices.Chunk(oldNew, 2) {
			if !strings.Contains(game[name], pair[0]) {
				t.Fatalf("%s has no %q", name, pair[0])
			}
			all = append(all, strings.Replace(game[name], pair[0], pair[1], 1))
		}
		return append(all, game[name])
	}
	texts = map[string][]string{
		"maps/field.tmx":   changed("maps/field.tmx", "1,1,1,2", "1,2,1,1", `"east"`, `"vale"`, `"grotto"`, `"east"`, "props.tsx", "mine.tsx", "</map>", ""),
		"maps/cave.tmx":    changed("maps/cave.tmx", `x="32"`, `x="96"`, "grotto", "cellar"),
		"maps/cave.yaml":   {"disabled: true", "disabled: false"},
		"maps/ground.tsx":  changed("maps/ground.tsx", "00aa00", "00bb00", `"low"`, `"tall"`, `"low"`, `"wet"`),
		"maps/props.tsx":   changed("maps/props.tsx", `value="2"`, `value="1"`, "hut.svg", "inn.svg"),
		"maps/mine.tsx":    changed("maps/props.tsx", `"tall"`, `"none"`),
		"props/hut.svg":    changed("props/hut.svg", `r="9"`, `r="8"`, "</svg>", ""),
		"props/hut.png":    {pngOf(t, 2, 2), pngOf(t, 3, 3)},
		"props/inn.svg":    {svg},
		"items/pelt.svg":   {svg, svg + " "},
		"items/pelt.yaml":  {"name: Hide", "name: Skin", "name: ["},
		foxFile:            {"level: 5", "level: 6", "disabled: true"},
		"loaders/own.yaml": {"rules: [{mob: fox, room: east}]", "rules: [{mob: fox, room: grotto}]"},
	}
	for name := range texts {
		names = append(names, name)
	}
	slices.Sort(names)
	return names, texts
}

func TestLoadingAgainEqualsLoadingAfresh(t *testing.T) {
	names, texts := edits(t)
	loaded := 0
	for seed := range uint64(4) {
		dice, cache, overrides := rand.New(rand.NewPCG(seed, 0)), load.NewCache(smallGame().fs()), files{}
		for step := range 150 {
			name := names[dice.IntN(len(names))]
			overrides[name] = texts[name][dice.IntN(len(texts[name]))]
			got, gotProblems := cache.Catalog(overrides.fs(), "data")
			want, wantProblems := loadWith(overrides)
			if !reflect.DeepEqual(got, want) || !slices.Equal(gotProblems, wantProblems) {
				t.Fatalf("seed %d differs at step %d, after an edit of %s:\n%s\nwant:\n%s", seed, step, name, lines(gotProblems), lines(wantProblems))
			}
			if got != nil {
				loaded++
			}
			// Files go again, a broken one most likely, so that many loads succeed.
			if delete(overrides, names[dice.IntN(len(names))]); got == nil && dice.IntN(4) > 0 {
				delete(overrides, strings.TrimPrefix(gotProblems[0].File, "data/"))
				delete(overrides, name)
			}
		}
	}
	if loaded < 150 || loaded > 550 {
		t.Errorf("%d of 600 loads succeeded, which leaves too few of one kind", loaded)
	}
}

func TestAMapIsReadAgainOnlyIfOneOfItsOwnFilesHasChanged(t *testing.T) {
	game, overrides := smallGame(), files{"maps/field.tmx": fieldMap}
	cache := load.NewCache(game.fs())
	before, _ := cache.Catalog(overrides.fs(), "data")
	for _, edit := range []struct {
		name, text  string
		field, cave bool
	}{
		{"items/pelt.yaml", "name: Hide", false, false},
		{"items/pelt.svg", svg, false, false},
		{"maps/field.tmx", fieldMap, false, false},
		{"maps/field.tmx", fieldMap + "\n", true, false},
		{"props/hut.svg", svg + " ", true, false},
		{"maps/cave.tmx", caveMap + "\n", false, true},
		{"maps/ground.tsx", game["maps/ground.tsx"] + "\n", true, true},
	} {
		overrides[edit.name] = edit.text
		after, problems := cache.Catalog(overrides.fs(), "data")
		if after == nil {
			t.Fatal(lines(problems))
		}
		if field, cave := after.Maps["field"] != before.Maps["field"], after.Maps["cave"] != before.Maps["cave"]; field != edit.field || cave != edit.cave {
			t.Errorf("after an edit of %s: field read again = %t, cave read again = %t", edit.name, field, cave)
		}
		before = after
	}
}
