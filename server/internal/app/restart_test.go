package app_test

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// auditLines returns a world's audit log, the oldest first.
func auditLines(t *testing.T, db store.Audit) (lines []string) {
	t.Helper()
	deeds, err := db.Deeds(t.Context(), store.DeedQuery{Page: store.Page{Limit: 100}})
	must(t, err)
	for _, d := range slices.Backward(deeds) {
		lines = append(lines, d.Actor.Name+" "+string(d.Action)+" "+d.Target.Name+": "+d.Detail)
	}
	return lines
}

func TestARestartSavesEveryoneAndTheAuditLogHasWhatWasDone(t *testing.T) {
	t.Parallel()
	s := start(t)
	ada, moss := s.joinAsAdmin("Ada"), s.join(registration("Moss"))
	moss.say("/set gold 5")
	for _, line := range []string{"/load mob lamb", "/load mob dragon", "/set time 25:61", "/set time 10:00", "/announce", "/announce Hi", "/reload", "/who", "hello", "/goto moss", "/set gold 4321"} {
		ada.say(line)
	}
	ada.say("/restart 0")
	moss.hear("restarts in 2 seconds")
	moss.wantGoodbye(protocol.CauseShutdown, "restarting")
	must(t, s.Wait())

	db, err := datadir.Dir(s.config.Data).OpenStore(t.Context())
	must(t, err)
	defer db.Close()
	on := " (on " + string(ada.on) + ")"
	testutil.Equal(t, auditLines(t, db), []string{
		"Ada command : /load mob lamb" + on, "Ada command : /set time 10:00", "Ada command : /announce Hi", "Ada command : /reload",
		"Ada command Moss: /goto" + on, "Ada command : /set gold 4321" + on, "Ada restart : in 2 seconds",
	})
	wantText(t, s.saved(), `"gold":4321`)
}
