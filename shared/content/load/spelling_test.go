package load_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/wildbond/wildbond/internal/testutil"
)

func utf16Of(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesLoadAsPeopleSaveThem(t *testing.T) {
	const clean = "# A fox\nname: Renée 🦊\nlevel: 10\nclass: mage\ntameable: true\nelite: false\nregenRate: 0.011\nspeed: 2.5\nkeywords: [vixen]\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	with := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }
	want := mustLoad(t, fox(clean)).Entities["fox"]
	if want.Name != "Renée 🦊" || want.Level != 10 || want.RegenRate != 0.011 || !want.Tameable {
		t.Fatalf("the clean file gives %+v", want)
	}
	for name, text := range map[string]string{
		"BOM":               "\ufeff" + clean,
		"CRLF":              crlf,
		"CR":                with("\n", "\r"),
		"UTF-16 LE":         utf16Of(binary.LittleEndian, "\ufeff"+crlf),
		"UTF-16 BE":         utf16Of(binary.BigEndian, "\ufeff"+crlf),
		"UTF-16 LE, no BOM": utf16Of(binary.LittleEndian, crlf),
		"UTF-16 BE, no BOM": utf16Of(binary.BigEndian, crlf),
		"yes and no":        with("true", "Yes", "false", "NO"),
		"on and off":        with("true", "on", "false", `"off"`),
		"enum case":         with("mage", "MAGE"),
		"quoted numbers":    with("10", `"10"`, "0.011", "'0.011'"),
		"leading zero":      with("10", "010"),
		"whole fraction":    with("10", "10.0"),
		"percent":           with("0.011", "1.1%"),
		"spaced percent":    with("0.011", "1,1 %"),
		"decimal comma":     with("0.011", "0,011", "2.5", "2,5"),
		"list of one":       with("[vixen]", "vixen"),
		"document markers":  "%YAML 1.2\n---\n" + clean + "...\n",
		"trailing marker":   clean + "---\n",
		"trailing spaces":   with("\n", " \t\n"),
		"tab after colon":   with(": ", ":\t"),
		"no-break spaces":   with(" ", "\u00a0"),
		"repeated marker":   "---\n---\n" + clean,
		"folded text":       with("name: ", "name: >\n  "),
		"standard tag":      with("10", "!!int 10"),
		"merge key":         with("level: 10", "<<: {level: 10, speed: 9}"),
		"alias":             with("elite: false", "elite: &off false\nuseAbilities: *off"),
		"JSON":              "{\n\t\"name\": \"Renée 🦊\",\n\t\"level\": 10, \"class\": \"mage\", \"tameable\": true, \"regenRate\": 1.1e-2, \"speed\": 2.5, \"keywords\": [\"vixen\"]\n}",
	} {
		t.Run(name, func(t *testing.T) {
			testutil.Equal(t, mustLoad(t, fox(text)).Entities["fox"], want)
		})
	}
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"no", "123", "007", "1.50", "true", "0x1F", "1e3", ".inf", "2024-01-02", "1_000", "12:30"} {
		testutil.Equal(t, mustLoad(t, fox("name: "+name)).Entities["fox"].Name, name)
	}
}

func TestMistakesInAFileArePlacedAndExplained(t *testing.T) {
	const at = "data/" + foxFile + ":"
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for _, n := range "123456789" {
		bomb += "a" + string(n) + ": &a" + string(n) + " [" + strings.Repeat("*a"+string(n-1)+", ", 9) + "x]\n"
	}
	expectEach(t, []mistake{
		{"Windows-1252", fox("level: 2\nname: Ren\xe9e"), at + "2:10", "Windows-1252"},
		{"binary", fox("PK\x03\x04"), at + "1:3", "control character"},
		{"half a UTF-16 character", fox("\xff\xfen\x00a"), at + "1:1", "UTF-16"},
		{"unknown key", fox("level: 2\ntamable: true"), at + "2:1", `unknown key "tamable"; did you mean "tameable"?`},
		{"snake case key", fox("fights_back: no"), at + "1:1", `did you mean "fightsBack"?`},
		{"nested unknown key", fox("art:\n  sise: 2"), at + "2:3", `in art; did you mean "size"?`},
		{"key not indented", fox("stats:\nhealth: 20"), at + "2:1", "belongs indented under stats"},
		{"misspelt switch", fox("disable: true"), at + "1:1", `did you mean "disabled"?`},
		{"bad switch", fox("disabled: maybe"), at + "1:11", "neither true nor false"},
		{"misspelt required key", files{"items/x.yaml": "namr: X"}, "data/items/x.yaml:1:1", `did you mean "name"?`},
		{"unknown id", fox("loadItems:\n  - item: pelts"), at + "2:11", `unknown item "pelts"; did you mean "pelt"?`},
		{"unknown choice", fox("class: assassim"), at + "1:8", `did you mean "assassin"?`},
		{"chance of 30", fox("tameBaseChance: 30"), at + "1:17", "did you mean 0.3"},
		{"chance over 100%", fox("tameBaseChance: 130%"), at + "1:17", "outside 0 to 1"},
		{"negative chance", fox("tameBaseChance: -0.1"), at + "1:17", "outside 0 to 1"},
		{"NaN", fox("speed: .nan"), at + "1:8", "not a number"},
		{"NaN chance", fox("regenRate: NaN"), at + "1:12", "not a number"},
		{"infinity", fox("speed: .inf"), at + "1:8", "not a number"},
		{"overflow", fox("level: 99999999999999999999999"), at + "1:8", "too large"},
		{"out of range", fox("level: 21"), at + "1:8", "from 1 to 20"},
		{"fraction for a level", fox("level: 2.5"), at + "1:8", "not a whole number"},
		{"thousands", fox("speed: 1,000"), at + "1:8", "two ways"},
		{"decimal comma in braces", fox("art: {size: 1,5}"), at + "1:15", "with a point"},
		{"unquoted colour", fox("art:\n  tint: #ff0000\n"), at + "2:3", "put quotes around a colour"},
		{"bad colour", fox("art: {tint: red}"), at + "1:13", "not a colour"},
		{"null number", fox("name: A\nlevel:\n"), at + "2:1", "no value"},
		{"null name", fox("name: ~"), at + "1:1", "name: a value is required"},
		{"list for a value", fox("level: [1]"), at + "1:8", "single value"},
		{"value for a mapping", fox("art: big"), at + "1:6", "from, tint, size"},
		{"mapping for a list", fox("loadItems:\n  item: pelt"), at + "2:3", "expected a list"},
		{"list without brackets", fox("keywords: a, b"), at + "1:11", "expected a list"},
		{"duplicate key", fox("level: 2\nspeed: 1\nlevel: 3"), at + "3:1", "already on line 1"},
		{"tab", fox("art:\n\tsize: 2"), at + "2:1", "tab"},
		{"code fence", fox("```yaml\nlevel: 2\n```"), at + "1:1", "remove the ``` lines"},
		{"stray indent", fox("name: Fox\n  level: 2"), at, "indentation"},
		{"document after an empty one", fox("level: 2\n---\n---\nlevel: 3"), at + "4:1", "second document"},
		{"two documents", fox("level: 2\n---\nlevel: 3"), at + "3:1", "second document"},
		{"no space", fox("level:2"), at + "1:1", "space after the colon"},
		{"colon in text", fox("name: Fox: the red"), at + "1:", "put quotes"},
		{"open quote", fox("level: 2\nname: \"Fox"), at + "2:7", "not valid YAML"},
		{"unknown alias", fox("name: *fox"), at + "1:7", "no anchor"},
		{"alias of itself", fox("keywords: &a [*a]"), at + "1:15", "no anchor"},
		{"alias bomb", fox(bomb), at, "limit of 10000 values"},
		{"deep brackets", fox("keywords: " + strings.Repeat("[", 50000)), at + "1:", "deeper than the limit"},
		{"deep dashes", fox(strings.Repeat("- ", 50000)), at + "1:", "deeper than the limit"},
		{"too large", fox("# " + strings.Repeat("x", 1<<20)), at + "1:1", "1 MiB"},
		{"empty override", fox(""), at + "1:1: warning:", "empty"},
		{"new file with no keys", files{"items/x.yaml": "# soon\n"}, "data/items/x.yaml:1:1", "name: a value is required"},
	})
}

func TestEveryProblemIsReportedInOrder(t *testing.T) {
	_, problems := loadWith(files{
		foxFile:                "level: high\nspeed: 99\n",
		"wild_spawns/fox.yaml": "captureChance: 30\nminLevel: 12\n",
		"items/pelt.yaml":      "name: [",
	})
	var got []string
	for _, p := range problems {
		at, _, _ := strings.Cut(p.String(), ": ")
		got = append(got, at)
	}
	want := []string{
		"data/entities/fox/fox.yaml:1:8", "data/entities/fox/fox.yaml:2:8", "data/items/pelt.yaml:1:7",
		"data/wild_spawns/fox.yaml:1:16", "data/wild_spawns/fox.yaml:2:1",
	}
	testutil.Equal(t, got, want, lines(problems))
}

func TestBrokenPicturesAreRefused(t *testing.T) {
	const name, at = "items/pelt", "data/items/pelt"
	whole := pngOf(t, 64, 64)
	inSVG := func(body string) files {
		return files{name + ".svg": `<svg viewBox="0 0 9 9">` + "\n" + body + `</svg>`}
	}
	expectEach(t, []mistake{
		{"wide PNG", files{name + ".png": pngOf(t, 4097, 1)}, at + ".png", "limit is 4096"},
		{"cut PNG", files{name + ".png": whole[:len(whole)-20]}, at + ".png", "not a whole PNG"},
		{"JPEG renamed", files{name + ".png": "\xff\xd8\xff\xe0 JFIF"}, at + ".png", "not a whole PNG"},
		{"both formats", files{name + ".png": whole, name + ".svg": svg}, at + ".svg", "pelt.png is here too"},
		{"large SVG", inSVG(strings.Repeat(" ", 1<<20)), at + ".svg", "1 MiB"},
		{"wide SVG", files{name + ".svg": `<svg viewBox="0 0 5000 9"/>`}, at + ".svg", "limit is 4096"},
		{"SVG with no size", files{name + ".svg": `<svg/>`}, at + ".svg", "viewBox"},
		{"not SVG", files{name + ".svg": `<html/>`}, at + ".svg", "<svg>"},
		{"unclosed element", inSVG("<g>"), at + ".svg:2:", "not valid XML"},
		{"bad paint", inSVG(`<rect width="1" height="1" fill="#zz"/>`), at + ".svg", "cannot draw"},
		{"clone of itself", inSVG(`<defs><use id="a" href="#a"/></defs><use href="#a"/>`), at + ".svg:2:7", "<use>"},
		{"text", inSVG("<text>hi</text>"), at + ".svg:2:1: warning:", "<text>"},
	})
}

func TestClientsGetUTF16PicturesAsUTF8(t *testing.T) {
	c := mustLoad(t, files{"items/pelt.svg": utf16Of(binary.LittleEndian, "\ufeff"+`<?xml version="1.0" encoding="utf-16"?>`+svg)})
	testutil.Equal(t, string(c.Files[c.Items["pelt"].Icon]), svg)
}
