package admin

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/wildbond/wildbond/server/internal/overview"
	"github.com/wildbond/wildbond/server/internal/restart"
	"github.com/wildbond/wildbond/server/internal/store"
)

// plotHours are the spans that the plots can show.
var plotHours = []int{1, 6, int(overview.LongestSpan / time.Hour)}

type overviewPage struct {
	*overview.Snapshot
	// Restart is the wait for a planned one, or empty.
	Restart string
	// Silent names the nodes that did not answer.
	Silent []string
	Hours  int
	Spans  []int
	Plots  []plot
	Backup backupPanel
	Online []overview.Player
	Pager  pager
	// Instances are the fullest, and MoreInstances counts the others.
	Instances     []instanceRow
	MoreInstances int
}

type instanceRow struct {
	store.ZoneReport
	Name, Node string
}

func (v *visit) showOverview() (err error) {
	page := overviewPage{Spans: plotHours}
	if page.Hours, err = strconv.Atoi(cmp.Or(v.field("hours"), "1")); err != nil || !slices.Contains(plotHours, page.Hours) {
		return refuse(http.StatusBadRequest, "The plots cannot show %q hours.", v.field("hours"))
	}
	if page.Snapshot, err = v.Overview.Look(v.ctx, time.Duration(page.Hours)*time.Hour); err != nil {
		return err
	}
	if left, planned := v.Realm.Countdown().Left(); planned {
		page.Restart = restart.Words(left)
	}
	for _, node := range page.Nodes {
		if node.Silent {
			page.Silent = append(page.Silent, node.Name)
		}
	}
	page.Plots, page.Backup = plots(page.Snapshot), backupPanelOf(page.Nodes)
	from := v.field("from")
	after := slices.DeleteFunc(slices.Clone(page.Players), func(p overview.Player) bool { return p.Key <= from })
	page.Online, page.Pager = paged(v, after, func(p overview.Player) string { return p.Key })
	page.Instances = v.instances(page.Nodes)
	if page.MoreInstances = max(len(page.Instances)-pageRows, 0); page.MoreInstances > 0 {
		page.Instances = page.Instances[:pageRows]
	}
	return v.render(http.StatusOK, "overview", "Overview", page)
}

// instances lists the fullest first.
func (v *visit) instances(nodes []overview.Node) (rows []instanceRow) {
	maps := v.Realm.Catalog().Maps
	for _, node := range nodes {
		for _, z := range node.Report.Zones {
			row := instanceRow{z, string(z.Map), node.Name}
			if m := maps[z.Map]; m != nil {
				row.Name = m.Name
			}
			rows = append(rows, row)
		}
	}
	slices.SortFunc(rows, func(a, b instanceRow) int {
		return cmp.Or(b.Players-a.Players, cmp.Compare(a.Name, b.Name), a.Instance-b.Instance)
	})
	return rows
}

func (v *visit) planRestart() error {
	if err := v.Realm.Countdown().Plan(v.admin.Person(), v.field("minutes"), v.field("once")); err != nil {
		return err
	}
	return v.done("", "The restart is planned, and everybody has been told.")
}

func (v *visit) cancelRestart() error {
	if err := v.Realm.Countdown().Cancel(v.admin.Person()); err != nil {
		return err
	}
	return v.done("", "The restart is cancelled.")
}
