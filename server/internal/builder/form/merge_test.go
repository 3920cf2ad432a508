package form

import (
	"net/url"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/shared/content/load"
)

var sample = load.Field{Shape: load.ShapeGroup, Fields: []load.Field{
	{Key: "flags", Shape: load.ShapeFlags, Choices: []string{"a", "b", "c"}},
	{Key: "rows", Shape: load.ShapeList, Item: &load.Field{Shape: load.ShapeGroup, Fields: []load.Field{
		{Key: "id", Shape: load.ShapeText}, {Key: "n", Shape: load.ShapeWhole},
	}}},
}}

func show(t *testing.T, file string) *Input {
	t.Helper()
	written, err := override.Read(nil, []byte(file))
	testutil.Must(t, err)
	return Show(sample, "", &written)
}

func TestEditsAreMergedRowByRowAndFlagByFlag(t *testing.T) {
	const base = "flags: [a]\nrows: [{id: a}, {id: b}, {id: c}]"
	const add, dropA = "rows[]=&rows[]=0&rows[]=1&rows[]=2&rows[]=x&rows[x].id=e", "rows[]=&rows[]=1&rows[]=2"
	for name, c := range map[string]struct {
		theirs, typed, want string
		clash               bool
	}{
		"both add":           {"rows: [{id: a}, {id: d}, {id: b}, {id: c}]", add, "rows: [{id: a}, {id: d}, {id: b}, {id: c}, {id: e}]", false},
		"both add the same":  {"rows: [{id: b}, {id: c}, {id: e}, {id: a}]", add, "rows: [{id: b}, {id: c}, {id: a}, {id: e}]", false},
		"other rows":         {"rows: [{id: a, n: 2}, {id: b}, {id: c}]", "rows[2].n=3", "rows: [{id: a, n: 2}, {id: b}, {id: c, n: 3}]", false},
		"other fields":       {"rows: [{id: a, n: 2}, {id: b}, {id: c}]", "rows[0].id=z", "rows: [{id: z, n: 2}, {id: b}, {id: c}]", false},
		"they remove":        {"rows: [{id: b}, {id: c}]", "rows[1].n=2", "rows: [{id: b, n: 2}, {id: c}]", false},
		"they replace":       {"rows: [{id: b}, {id: c}, {id: d}]", "rows[1].n=2", "rows: [{id: b, n: 2}, {id: c}, {id: d}]", false},
		"they replace mine":  {"rows: [{id: b}, {id: c}, {id: d}]", "rows[0].n=2", "rows: [{id: a, n: 2}, {id: b}, {id: c}, {id: d}]", true},
		"I remove":           {"rows: [{id: a}, {id: b, n: 2}, {id: c}]", dropA, "rows: [{id: b, n: 2}, {id: c}]", false},
		"they move":          {"rows: [{id: c}, {id: a}, {id: b}]", "rows[0].n=2", "rows: [{id: c}, {id: a, n: 2}, {id: b}]", false},
		"one field":          {"rows: [{id: a, n: 3}, {id: b}, {id: c}]", "rows[0].n=2", "rows: [{id: a, n: 2}, {id: b}, {id: c}]", true},
		"I remove their row": {"rows: [{id: a, n: 2}, {id: b}, {id: c}]", dropA, "rows: [{id: b}, {id: c}]", true},
		"they remove my row": {"rows: [{id: b}, {id: c}]", "rows[0].n=2", "rows: [{id: a, n: 2}, {id: b}, {id: c}]", true},
		"flags":              {"flags: [b]", "flags=a&flags=c", "flags: [b, c]", false},
	} {
		typed, err := url.ParseQuery(c.typed)
		testutil.Must(t, err)
		mine := show(t, base)
		// A page posts every field of its rows.
		for in := range mine.Find("rows").All() {
			if in.Key != "" && in.Parts == nil && !typed.Has(in.Name) {
				typed.Set(in.Name, in.Text)
			}
		}
		if !typed.Has("rows[]") {
			typed["rows[]"] = []string{"", "0", "1", "2"}
		}
		mine.Read(typed)
		if clash := mine.Merge(show(t, base), show(t, c.theirs)); clash != c.clash || !mine.Same(show(t, c.want)) {
			t.Errorf("%s: the clash is %v, and the form has %q", name, clash, mine.Summary())
		}
	}
}
