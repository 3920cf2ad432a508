//go:build cluster

package app_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
)

func TestAReportIsWholeWhicheverNodesRanTheReportersMaps(t *testing.T) {
	c := newCluster(t)
	a, b, home := c.add("a"), c.add("b"), c.add("c")
	ada := a.joinAsAdmin("Ada")
	rook := c.builder("Rook", b)
	rook.travel("/goto wood_edge", "whisperwood")
	testutil.Equal(t, c.nodeOf("meadow")+c.nodeOf("whisperwood"), "ab")
	ash := c.builder("Ash", home)
	must(t, c.db.SetWordList(t.Context(), store.WordList{Text: "rat"}))
	rook.ask("a rat", "a ***")

	ada.say("in the meadow")
	ash.hear("in the meadow")
	ash.travel("/goto wood_edge", "whisperwood")
	rook.say("in the wood, rat")
	ash.hear("in the wood")
	ash.say("/report Rook rude")
	ash.hear("The admins have your report")
	ada.hear("Ash reports Rook: rude")
	lines, err := c.db.ReportLines(t.Context(), 1)
	must(t, err)
	var said []string
	for _, l := range lines {
		said = append(said, l.Speaker.Name+": "+l.Words)
	}
	testutil.Equal(t, said, []string{"Ada: in the meadow", "Rook: in the wood, ***"})
}
