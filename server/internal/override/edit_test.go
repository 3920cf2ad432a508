package override

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
)

func mustRead(t *testing.T, bundled, existing []byte) Value {
	t.Helper()
	v, err := Read(bundled, existing)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, existing)
	}
	return v
}

func fileOf(text string) []byte {
	if text == "" {
		return nil
	}
	return []byte(text)
}

func TestAnEditTouchesOnlyWhatChanges(t *testing.T) {
	const fox = "name: Fox\nlevel: 4\nstats: {health: 9, mana: 2}\n"
	for name, c := range map[string]struct{ bundled, existing, want, result string }{
		"smallest":     {fox, "", "{name: Fox, level: 5, stats: {health: 9, mana: 3}}", "level: 5\nstats:\n  mana: 3\n"},
		"reverted":     {fox, "level: 5\n", fox, ""},
		"comment left": {fox, "level: 5 # for now\n", fox, "# for now\n"},
		"new":          {"", "", `{name: "A: b", words: [a, b], script: "x\ny"}`, "name: \"A: b\"\nwords: [a, b]\nscript: |\n  x\n  y\n"},
		"spelling": {
			"", "# Head\r\nb:   'x'\r\n\r\n# Why\r\na: 1   # note\r\n", "{a: 2, b: x, c: 30%}",
			"# Head\r\nb:   'x'\r\n\r\n# Why\r\na: 2 # note\r\nc: 30%\r\n",
		},
		"in a list": {
			"", "rules:\n# first\n- mob: a # rare\n  count: 1\n# second\n- {mob: b}\n", "rules: [{mob: b}, {count: 2}, {mob: c}]",
			"rules:\n# second\n- {mob: b}\n# first\n  # rare\n- count: 2\n- mob: c\n",
		},
		"a removed row": {
			"", "a:\n  # Apart\n\n  # One\n  - b: 1 # one\n    # under one\n  # Two\n  - b: 2 # two\n    c: 1\n  - b: 3\n    # under three\n# Next\nd: 1\n",
			"{a: [{b: 2, c: 5}], d: 1}", "a:\n  # Apart\n\n  # Two\n  - b: 2 # two\n    c: 5\n# Next\nd: 1\n",
		},
		"the only row":    {"", "a: # all\n- b # one\nc: 1\n", "{a: [], c: 1}", "a: [] # all\nc: 1\n"},
		"an inner row":    {"", "a:\n- b: 1 # kept\n  c:\n  - x # gone\n  - y\n", "a: [{b: 1, c: [y]}]", "a:\n- b: 1 # kept\n  c:\n  - y\n"},
		"back to bundled": {"a: [x]\n", "a:\n- x\n- y # mine\nb: 1\n", "{a: [x], b: 1}", "b: 1\n"},
		"a hash in text":  {"", "a: |\n  # not one\nb: 'c # d'\n", "a: x", "a: x\n"},
		"anchors":         {"", "a: &n 1 # one\nb: *n\n", "{a: 2, b: 1}", "# one\na: 2\nb: 1\n"},
		"JSON":            {"", "{\"a\": 1,\n \"b\": 2}", "{a: 1, b: 3}", "a: 1\nb: 3\n"},
		"UTF-16":          {"", "\xff\xfea\x00:\x00 \x001\x00 \x00#\x00x\x00", "a: 2", "a: 2 #x\n"},
	} {
		got, err := Edit(fileOf(c.bundled), fileOf(c.existing), mustRead(t, nil, []byte(c.want)))
		if err != nil || string(got) != c.result || (got == nil) != (c.result == "") {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.result)
		}
	}
	if _, err := Edit(nil, []byte("a: ["), Value{Kind: Mapping}); err == nil {
		t.Error("a broken file was overwritten")
	}
}

var texts = []string{
	"", "a", "no", "null", "~", "007", "-1.5", "30%", "two words", "a: b", "a #b", "#c0ffee", "- x", "[x]", "{x", "*x", "&x", "!x", "|", "it's",
	`"q"`, `back\slash`, "Renée 🦊", "one\ntwo", "a:\n  # b\n\n\tc: d", "x \ny", "no\u00a0break", "bell\a", "a\r\nb", "---", "<<", "end:", "a, b",
}

type dice struct{ *rand.Rand }

func (d dice) value(depth int) Value {
	switch d.IntN(4 + 2*max(0, min(depth, 1))) {
	case 0:
		return Value{}
	case 4:
		v := Value{Kind: List}
		for range d.IntN(4) {
			v.Items = append(v.Items, d.value(depth-1))
		}
		return v
	case 5:
		return d.mutate(d.mutate(Value{Kind: Mapping}, depth-1), depth-1)
	}
	return Value{Kind: Scalar, Text: texts[d.IntN(len(texts))]}
}

// mutate drops, changes and adds some parts.
func (d dice) mutate(v Value, depth int) Value {
	out := Value{Kind: v.Kind, Text: v.Text}
	for _, item := range v.Items {
		if d.IntN(6) > 0 {
			out.Items = slices.Insert(out.Items, d.IntN(len(out.Items)+1), d.mutate(item, depth-1))
		}
	}
	for _, e := range v.Entries {
		if d.IntN(6) > 0 {
			out.Entries = append(out.Entries, Entry{e.Key, d.mutate(e.Value, depth-1)})
		}
	}
	if key := fmt.Sprint("key", d.IntN(6)); v.Kind == Mapping && out.index(key) < 0 {
		out.Entries = append(out.Entries, Entry{key, d.value(depth)})
	} else if v.Kind != Mapping && d.IntN(4) == 0 {
		return d.value(depth)
	}
	return out
}

// annotate adds comments wherever they leave the meaning as it is.
func (d dice) annotate(t *testing.T, file []byte, round int) ([]byte, []string) {
	meaning, lines := mustRead(t, nil, file), strings.Split(string(file), "\n")
	var comments []string
	for n := range 4 {
		i, comment, tried := d.IntN(len(lines)), fmt.Sprintf("# note %d.%d.", round, n), slices.Clone(lines)
		if d.IntN(2) == 0 {
			tried[i] += " " + comment
		} else {
			tried = slices.Insert(tried, i, strings.Repeat(" ", margin(lines[i]))+comment)
		}
		if read, err := Read(nil, []byte(strings.Join(tried, "\n"))); err == nil && read.Equal(meaning) {
			lines, comments = tried, append(comments, comment)
		}
	}
	return []byte(strings.Join(lines, "\n")), comments
}

func TestEditsOfTheBundledFilesRoundTripAndKeepComments(t *testing.T) {
	d := dice{rand.New(rand.NewPCG(1, 2))} //nolint:gosec // seeded on purpose
	err := fs.WalkDir(resources.FS, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".yaml" {
			return err
		}
		file, err := fs.ReadFile(resources.FS, name)
		// The file is the bundled one, or the host's own.
		bundled, existing := file, []byte(nil)
		if d.IntN(2) == 0 {
			bundled, existing = nil, file
		}
		var comments, added []string
		for round := range 3 {
			existing, added = d.annotate(t, existing, round)
			comments = append(comments, added...)
			want := d.mutate(mustRead(t, bundled, existing), 3)
			existing = checkEdit(t, bundled, existing, want, comments)
			comments = slices.DeleteFunc(comments, func(c string) bool { return !strings.Contains(string(existing), c) })
		}
		return err
	})
	testutil.Must(t, err)
}

// losesItems reports whether a list of old, at any depth, has an item that next lacks.
func losesItems(old, next Value) bool {
	return slices.ContainsFunc(old.Items, func(item Value) bool { return !slices.ContainsFunc(next.Items, item.Equal) }) ||
		len(next.Items) < len(old.Items) ||
		slices.ContainsFunc(old.Entries, func(e Entry) bool {
			twin, _ := next.Get(e.Key)
			return losesItems(e.Value, twin)
		})
}

func checkEdit(t *testing.T, bundled, existing []byte, want Value, comments []string) []byte {
	t.Helper()
	got, err := Edit(bundled, existing, want)
	if err != nil {
		t.Fatalf("%v\nediting:\n%s\ninto:\n%s", err, existing, strings.Join(writeEntry("all", want), "\n"))
	}
	read := mustRead(t, bundled, got)
	if !read.Equal(merge(mustRead(t, bundled, nil), want)) {
		t.Fatalf("wanted %+v, and wrote:\n%s", want, got)
	}
	mayLose := losesItems(mustRead(t, nil, existing), read)
	for _, comment := range comments {
		if n := strings.Count(string(got), comment); n > 1 || n == 0 && !mayLose {
			t.Fatalf("%q of:\n%s\nis not once in:\n%s", comment, existing, got)
		}
	}
	if again, _ := Edit(bundled, got, read); string(again) != string(got) {
		t.Fatalf("saving with no change turned:\n%s\ninto:\n%s", got, again)
	}
	return got
}
