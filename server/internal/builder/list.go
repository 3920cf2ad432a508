package builder

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
)

type listPage struct {
	Kind    *kind
	Search  string
	Columns []string
	Rows    []listRow
	Matches int
}

type listRow struct {
	*definition
	Name    string
	Picture portrait
	Cells   []string
	Broken  bool
	// Words is what a search looks through. A row that it misses is Hidden, so
	// that the page can widen the search by itself.
	Words  string
	Hidden bool
}

func (v *visit) list(k *kind) {
	page := listPage{Kind: k, Search: v.query("q")}
	blank := form.Show(k.Root, "", nil)
	for _, key := range k.columns {
		page.Columns = append(page.Columns, blank.Find(key).Label())
	}
	for _, id := range v.ids(k) {
		d, err := v.open(k, id)
		if err != nil || !d.exists() {
			continue
		}
		in := d.form()
		row := listRow{definition: d, Name: cmp.Or(textOf(in, "name"), id), Picture: v.portrait(k, id), Broken: v.broken(d)}
		for _, key := range k.columns {
			row.Cells = append(row.Cells, in.Find(key).Summary())
		}
		row.Words = strings.ToLower(strings.Join(append([]string{row.Name, id, d.Origin()}, row.Cells...), " "))
		row.Hidden = slices.ContainsFunc(strings.Fields(strings.ToLower(page.Search)), func(word string) bool { return !strings.Contains(row.Words, word) })
		if page.Rows = append(page.Rows, row); !row.Hidden {
			page.Matches++
		}
	}
	slices.SortStableFunc(page.Rows, func(a, b listRow) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	v.render(http.StatusOK, "list", k.Title, page)
}

// textOf returns "" for a key that the form does not have.
func textOf(in *form.Input, name string) string {
	if found := in.Find(name); found != nil {
		return found.Text
	}
	return ""
}

func (v *visit) home() {
	var problems []notice
	for _, p := range v.view.Problems {
		problems = append(problems, v.noticeOf(p))
	}
	v.render(http.StatusOK, "home", "Builder", problems)
}
