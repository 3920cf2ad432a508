package load_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

// FuzzAnyFile replaces one file of a sound game with any bytes.
func FuzzAnyFile(f *testing.F) {
	game := smallGame()
	game["abilities/zap.yaml"] = "name: Zap\ncolor: '#fff'\ncost: 10%\neffects:\n  - &e {type: stun, seconds: 1}\n  - <<: *e\n"
	game["paths/walk.yaml"] = "rooms:\n  - west\n"
	game["maps/cave.yaml"] = "disabled: no"
	game["items/pelt.png"] = "\x89PNG\r\n\x1a\n"
	game["entities/kit/kit.yaml"] = "name: Kit\ntraits: keen\nreactions:\n  - event: say\n    condition: level > 1 and hasItem('pelt')\n    commands: |\n      say {actor}\n      give pelt 2 fox\n"
	game["quests/hunt.yaml"] = "name: Hunt\ngiver: fox\nrepeatable: yes\nobjectives: [{type: collect, item: pelt}]\nrewards: {gold: 1}\n"
	var names []string
	for name := range game {
		names = append(names, name)
	}
	slices.Sort(names)
	for i, name := range names {
		text := game[name]
		for _, seed := range []string{text, text[:len(text)/2], "", "? [a]: !!x &a *a", "- - :\n|\n >", "\xff\xfe<\x00", "<map><tileset/></map>"} {
			f.Add(uint8(i), seed)
		}
	}
	f.Add(uint8(slices.Index(names, "maps/field.tmx")), strings.Replace(fieldMap, fieldData, packed(f, "gzip", make([]uint32, 24)), 1))

	f.Fuzz(func(t *testing.T, which uint8, text string) {
		overrides := files{names[int(which)%len(names)]: text}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		c, problems := loadWith(overrides)
		runtime.ReadMemStats(&after)
		// A few bytes can ask for the largest map that is allowed.
		if spent := after.TotalAlloc - before.TotalAlloc; spent > 512<<20 {
			t.Fatalf("%d bytes allocated %d MiB", len(text), spent>>20)
		}
		if (c == nil) != problems.HasErrors() {
			t.Fatalf("loaded = %t, with:\n%s", c != nil, lines(problems))
		}
		for _, p := range problems {
			if p.File == "" || p.Line < 1 || p.Column < 1 || strings.Contains(p.String(), "\n") {
				t.Errorf("not one line with a position: %q", p)
			}
		}
		again, repeated := loadWith(overrides)
		if !slices.Equal(problems, repeated) {
			t.Fatalf("two loads differ:\n%s\n%s", lines(problems), lines(repeated))
		}
		if c != nil && published(t, c) != published(t, again) {
			t.Error("two loads publish different hashes")
		}
	})
}
