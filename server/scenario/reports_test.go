package scenario_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/report"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

func gameWithReports(t *testing.T, catalog *content.Catalog) (*simtest.Game, store.Store) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
	testutil.Must(t, err)
	t.Cleanup(func() { testutil.Must(t, db.Close()) })
	return simtest.Start(t, simtest.Options{Catalog: catalog, Seeds: simtest.Seeds(1), Store: db}), db
}

func reportedLines(t *testing.T, db store.Store, id store.ReportID) (shown []string) {
	t.Helper()
	lines, err := db.ReportLines(t.Context(), id)
	testutil.Must(t, err)
	for _, l := range lines {
		shown = append(shown, fmt.Sprintf("%s %s>%s %s", l.Channel, l.Speaker.Name, l.Addressee.Name, l.Words))
	}
	return shown
}

func TestAReportHoldsWhatTheReporterSawAndNothingElse(t *testing.T) {
	g, db := gameWithReports(t, bundledWorld(t))
	ada := g.JoinAs("Ada", formula.Warrior, protocol.RoleAdmin)
	ash, rook, wren := g.Join("Ash"), g.Join("Rook"), g.Join("Wren")
	g.Party(ash, rook)
	wren.Type("long ago")
	rook.Type("an old grudge")
	g.Skip(16 * time.Minute)
	rook.Type("/me sneers")
	wren.Type("/world hello all")
	rook.Type("/p slowpoke")
	rook.Type("/w Wren not for Ash")
	ash.Type("/goto wood_edge")
	g.Until("Ash has changed map", time.Second, func() bool { return ash.Map.ID == "whisperwood" })
	wren.Type("out of earshot")
	rook.Type("/w Ash you cannot hide")
	ash.Type("/w rook stop it")
	ash.Type("/ignore Rook")
	rook.Type("/w Ash unseen")
	rook.LogOut()
	ash.Mute(time.Hour)

	ash.Type("/report rook will not leave me alone")
	g.Step()
	want(t, "thanks", ash.Told(notice.ReportSent("Rook")), 1)
	want(t, "the admin's news", ada.Heard("Ash reports Rook: will not leave me alone"), 1)
	want(t, "a builder's news", wren.Heard("reports"), 0)
	testutil.Equal(t, reportedLines(t, db, 1), []string{
		"say Rook> an old grudge", "emote Rook> sneers", "world Wren> hello all", "party Rook> slowpoke", "whisper Rook> you cannot hide", "whisper Ash>Rook stop it",
	})
	ada.Relog()
	want(t, "the admin's greeting", ada.Told(notice.ReportsWaiting(1)), 1)

	r, err := db.Report(t.Context(), 1)
	testutil.Must(t, err)
	testutil.Must(t, g.Reports().Close(t.Context(), r.Reporter, r, "warned"))
	ash.Await("An admin has dealt with your report about Rook")
	ash.Type("/report Wren this one stays open")
	for _, left := range []int{2, 1} {
		g.Skip(report.KeptDays*24*time.Hour/2 + time.Hour)
		g.Step()
		all, err := db.Reports(t.Context(), store.ReportQuery{Page: store.Page{Limit: 9}})
		testutil.Must(t, err)
		want(t, "reports", len(all), left)
	}
	testutil.Equal(t, reportedLines(t, db, 1), nil)
}

func TestReportsAreRefusedWithTheCauseAndLimitedThroughLogIns(t *testing.T) {
	g, db := gameWithReports(t, simtest.Catalog(t))
	ash := g.Join("Ash")
	for i := range 6 {
		g.Register(fmt.Sprint("Rook", i), formula.Warrior, protocol.RolePlayer)
	}
	ash.Refused("/report Rook0", "Usage: /report NAME REASON")
	ash.Refused("/report ASH me", "yourself")
	ash.Refused("/report Nobody rude", `no player named "Nobody"`)
	ash.Refused("/report Rook0 "+strings.Repeat("a", game.MaxChat), "too long")
	for hour := range 4 {
		for i := range 5 {
			ash.Type("/report Rook%d rude", i)
			if i == 0 {
				ash.Refused("/report Rook0 rude", "again in 5 min")
			}
		}
		if hour == 0 {
			ash.Relog()
		}
		ash.Refused("/report Rook5 rude", "5 reports in an hour. Try again in 60 min")
		g.Skip(time.Hour)
	}
	ash.Refused("/report Rook5 rude", "yet to deal with 20 reports")
	open, err := db.CountOpenReports(t.Context())
	testutil.Must(t, err)
	want(t, "reports", open, 20)
}

func TestTheWordFilterMasksEveryChannelAndRefusesNewNames(t *testing.T) {
	g, db := gameWithReports(t, simtest.Catalog(t))
	ash, rat := g.Join("Ash").WithPet("hound", "Old Rat"), g.Join("Rat")
	g.Party(ash, rat)
	ash.Type("a rat")
	want(t, "lines while it is off", rat.Heard("Ash: a rat"), 1)

	// As another node would save it.
	testutil.Must(t, db.SetWordList(t.Context(), store.WordList{Text: "rat\nworld"}))
	g.Wait(time.Second)
	for _, command := range []string{"", "/s", "/me", "/world", "/p", "/w Rat"} {
		rat.Forget()
		ash.Type(" %s  you Rát, you pirate ", command)
		g.Step()
		want(t, "masked lines of "+command, rat.Heard("you ***, you pirate"), 1)
	}
	ash.Type("/mail send Rat dear rat")
	ash.Do(&game.SendLetter{To: "Rat", Text: "RAT again"})
	g.Wait(time.Second)
	testutil.Contains(t, string(rat.Document()), "dear ***")
	testutil.Contains(t, string(rat.Document()), "*** again")

	ash.Refused(`/pet rename "Old Rat" BigRat`, "does not allow")
	want(t, "the pet's name", ash.Roster.Pets[0].Name, "Old Rat")
	ash.Type(`/pet rename "Old Rat" Pirate`)

	rat.Type("/report Ash called me a rat")
	testutil.Equal(t, reportedLines(t, db, 1)[:2], []string{"say Ash> a rat", "say Ash> you ***, you pirate"})
	r, err := db.Report(t.Context(), 1)
	testutil.Must(t, err)
	want(t, "the reason", r.Reason, "called me a rat")
}
