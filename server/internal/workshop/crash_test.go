package workshop

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

var must = testutil.Must

func TestAPublishCutShortAtAnyFileIsFinishedAtTheNextStart(t *testing.T) {
	edits := []Difference{
		{Path: "items/changed.yaml", Old: []byte("old"), New: []byte("new")},
		{Path: "items/removed.yaml", Old: []byte("old")},
		{Path: "entities/a/a.yaml", New: []byte{}},
	}
	for written := range len(edits) + 1 {
		data := datadir.Dir(t.TempDir())
		must(t, writeAll(data, reversed(edits)))
		must(t, ledger{Last: &publication{Author: "Ash", Edits: edits}, Writing: edits}.write(data))
		must(t, writeAll(data, edits[:written]))

		must(t, Recover(data))
		after, err := readLedger(data)
		must(t, err)
		if left := against(data.Snapshot(), edits); len(left) > 0 || after.Writing != nil || after.Last == nil {
			t.Errorf("after %d files: %+v is not written, and the ledger is %+v", written, left, after)
		}
	}
}

func TestRecoverySparesAFileThatWasEditedAfterTheCrash(t *testing.T) {
	data := datadir.Dir(t.TempDir())
	must(t, ledger{Writing: []Difference{{Path: "world.yaml", New: []byte("published")}}}.write(data))
	must(t, datadir.Put(data.Resources(), "world.yaml", []byte("by hand")))
	must(t, Recover(data))
	testutil.Equal(t, string(data.Snapshot().File("world.yaml")), "by hand")
}

func TestAnUnreadableDraftIsReportedAndKept(t *testing.T) {
	data := datadir.Dir(t.TempDir())
	must(t, datadir.Put(data.Draft(), ledgerFile, []byte(`{"draft":[`)))
	if Recover(data) == nil {
		t.Error("it was taken for an empty one")
	}
	_, err := os.Stat(filepath.Join(data.Draft(), ledgerFile))
	must(t, err)
}
