package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

var body = Font{Size: 14}

// In these tests a capital stands for a right-to-left letter, and <> for Isolate.
func hebrew(s string) string {
	s = strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r - 'A' + 'א'
		}
		return r
	}, s)
	for strings.Contains(s, "<") {
		before, rest, _ := strings.Cut(s, "<")
		inside, after, _ := strings.Cut(rest, ">")
		s = before + Isolate(inside) + after
	}
	return s
}

// seen returns a line's characters from left to right.
func seen(text string) string {
	type placed struct {
		r rune
		x float64
	}
	var all []placed
	for i, r := range text {
		for _, e := range Layout(text, body).Extents(i, i+len(string(r))) {
			if 'א' <= r && r <= 'ת' {
				r += 'A' - 'א'
			}
			all = append(all, placed{r, e.Left})
		}
	}
	slices.SortFunc(all, func(a, b placed) int { return cmp.Compare(a.x, b.x) })
	var line []rune
	for _, p := range all {
		line = append(line, p.r)
	}
	return string(line)
}

func TestRightToLeftTextMovesNothingAroundIt(t *testing.T) {
	for text, want := range map[string]string{
		"ash: <ABC DE!>":        "ash: !ED CBA",
		"<ABC>: <DEF>":          "CBA: FED",
		"<ABC>: 12 goats":       "CBA: 12 goats",
		"<ABC> · 12":            "CBA · 12",
		"ash: <12 ABC>":         "ash: CBA 12",
		"ash: <AB 12> now":      "ash: 12 BA now",
		"ash: <AB red fox CD>":  "ash: DC red fox BA",
		"ash: <see AB 12 CD.>":  "ash: see DC 12 BA.",
		"you give ABC 12 gold.": "you give CBA 12 gold.",
		"ABC hits DEF for 5.":   "CBA hits FED for 5.",
		"ABC 12 DEF.":           ".FED 12 CBA",
	} {
		testutil.Equal(t, seen(hebrew(text)), want, text)
	}
}

func columns(n int) func(string) bool { return func(s string) bool { return Columns(s) <= n } }

func TestWrappedLinesKeepTheirDirection(t *testing.T) {
	var got []string
	for _, line := range Wrap(hebrew("ash: <AB CD fox EF! GH IJ KL MN>"), 3, columns(8)) {
		got = append(got, seen(line))
	}
	testutil.Equal(t, got, []string{"ash: BA", "fox DC", "…HG !FE"})
}

func TestWrappingFollowsEachScriptAndSplitsNoCluster(t *testing.T) {
	const farmer = "👩🏽\u200d🌾"
	for text, want := range map[string]string{
		"a /help-me now":          "a|/help-me|now",
		"ash: 山羊はどこ":              "ash: 山|羊はどこ",
		"山羊です。東へ":                 "山羊で|す。東へ",
		"Tiếng Việt đẹp":          "Tiếng|Việt đẹp",
		strings.Repeat(farmer, 5): strings.Repeat(farmer, 4) + "|" + farmer,
		strings.Repeat("กิ", 9):   strings.Repeat("กิ", 8) + "|กิ",
		"":                        "",
	} {
		testutil.Equal(t, strings.Join(Wrap(text, 0, columns(8)), "|"), want, text)
	}
	testutil.Equal(t, Shorten("🇯🇵🇰🇷🇻🇳", func(s string) bool { return len(s) < 16 }), "🇯🇵…")
}

func TestAClickFindsTheCaretsOwnPlace(t *testing.T) {
	for _, text := range []string{"goat", "e\u0323\u0302山🇯🇵a", hebrew("ABC DE")} {
		line := Layout(text, body)
		for _, place := range Boundaries(text) {
			testutil.Equal(t, line.PlaceAt(line.Caret(place)), place, text)
		}
	}
}

func FuzzAnyTextIsLaidOutWithinBounds(f *testing.F) {
	for _, seed := range []string{"", "\xff\u2067\u2067a\u2069\u2069\n", "a" + strings.Repeat("\u0301", 400), hebrew("A\u2029(B\u202e 1"), " \u200d "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, row := range Wrap(Isolate(text), 0, columns(5)) {
			line := Layout(row, body)
			if area := line.Rasterise().Inked(); math.IsNaN(line.Width) || area.Dy() > 2*int(body.Size) {
				t.Errorf("%q is %g wide and covers %v", row, line.Width, area)
			}
			if place := line.PlaceAt(line.Width / 2); place < 0 || place > len(row) {
				t.Errorf("a click in %q gives %d", row, place)
			}
		}
	})
}
