package hudlayout

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/layouts"
)

func preset(t testing.TB, name string) Layout {
	t.Helper()
	doc, err := fs.ReadFile(layouts.FS, name+".yaml")
	testutil.Must(t, err)
	layout, err := Parse(name, doc)
	testutil.Must(t, err)
	return layout
}

func TestAShareStringSurvivesBeingPasted(t *testing.T) {
	layout := preset(t, "streamer")
	s := layout.ShareString()
	if len(s) > lineOfChat {
		t.Errorf("a share string of %d characters does not fit in a line of chat", len(s))
	}
	for _, pasted := range []string{
		s, "  " + s + "\r\n", `"` + s + `"`, "'" + s + "'", "“" + s + "”", "```\n" + s + "\n```", "try this: " + s + ", it's good",
		s[:2] + " " + s[2:40] + "\r\n" + s[40:80] + "\u00a0\u200b\t" + s[80:], "> " + s[:70] + "\n> " + s[70:], "\ufeff" + s,
		s + " enjoy", s + "\nhave fun with it", s + "thanks", s[:70] + "\n" + s[70:] + " v2 is next", "my version: " + s + " by Ash", "caf\xe9 " + s,
	} {
		if got, err := Import("pasted", []byte(pasted)); err != nil || !got.Equal(layout) {
			t.Errorf("%q gave %v", pasted, err)
		}
	}
}

const lineOfChat = 500

// People keep share strings for years.
func TestAShareStringOfVersion1StillReads(t *testing.T) {
	got, err := Import("pasted", []byte("WB1:qpW5D8ObaOxpCizhmQVBG6p7zpE3B0nzeK9CusplD1"))
	want := Placement{Anchor: TopLeft, X: 16, Y: 100, Width: 232, Height: 204, Scale: 1, Opacity: 0.5, Show: InCombat}
	if err != nil || got.Name != "mine" || got.Widgets["pet"] != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADamagedShareStringNeverGivesAnotherLayout(t *testing.T) {
	layout := preset(t, "compact")
	s := layout.ShareString()
	for i := len("WB1:"); i < len(s); i++ {
		if _, err := Import("pasted", []byte(s[:i])); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut at %d: %v", i, err)
		}
		if got, err := Import("pasted", []byte(s[:i]+"x"+s[i+1:])); err == nil && !got.Equal(layout) {
			t.Fatalf("a typo at %d gave another layout", i)
		}
	}
}

func TestADamagedPrefixIsNamed(t *testing.T) {
	digits := strings.TrimPrefix(preset(t, "compact").ShareString(), "WB1:")
	for _, prefix := range []string{"", ":", "1:", "B1:", "W1:", "WB:", "WB1", "WB1;", "wb1:", "WBl:", "XB1: ", "try this: B1:"} {
		_, err := Import("pasted", []byte(prefix+digits))
		testutil.ErrorContains(t, err, "starts with WB1:")
	}
}

func TestABrokenFileIsNotTakenForTheShareStringInItsComment(t *testing.T) {
	file := "# From " + preset(t, "compact").ShareString() + "\nversion: 1\nname: mine\nwidgets:\n  pet: {anchor: tip, width: 9, height: 9}"
	if _, err := Import("mine.yaml", []byte(file)); err == nil || !strings.Contains(err.Error(), "mine.yaml:5:") {
		t.Errorf("got %v", err)
	}
}

func TestImportSaysWhatItWasGivenInstead(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "not a layout: it is empty",
		"version: 1\nname: a\u200db": "U+200D",
		"version: 1\nname: " + strings.Repeat("é", 33): "this has 33",
		"hello there":                         "starts with WB1:",
		"WB2:abc":                             "version 2",
		pack(make([]byte, 10<<20)):            "unpacks to more than",
		strings.Repeat("x", MaxImportBytes+1): "too long",
		pack([]byte("version: 1\nname: reset\nwidgets: {pet: {anchor: top, width: 9, height: 9}}")): "named reset",
		"version: 1\nname: ' '\nwidgets: {pet: {anchor: top, width: 9, height: 9}}":                 "name",
	} {
		_, err := Import("pasted", []byte(text))
		testutil.ErrorContains(t, err, want)
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(preset(f, "compact").ShareString()))
	f.Add([]byte("version: 1\nname: \"é\\\"\"\nwidgets:\n  a: &p {anchor: top, x: -0.5, width: 9, height: 9, show: inCombat, keepAnchor: yes}\n  'b c': *p"))
	f.Add([]byte("version: 1\nname: n\nwidgets:\n  pet:\n    anchor: left\n    width: 1e2\n    height: 9\n    opacity: .nan"))
	f.Fuzz(func(t *testing.T, text []byte) {
		// Packed too, because a fuzzer cannot guess a checksum.
		for _, input := range [][]byte{text, []byte(pack(text))} {
			layout, err := Import("fuzz", input)
			if err != nil {
				continue
			}
			for _, exported := range [][]byte{layout.YAML(), []byte(layout.ShareString())} {
				if again, err := Import("again", exported); err != nil || !again.Equal(layout) {
					t.Fatalf("imported %+v, and from its export %+v, %v", layout, again, err)
				}
			}
		}
	})
}
