package admin_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTwoAdminsWorkThroughTheQueueOfReports(t *testing.T) {
	s := start(t)
	ada, bea := s.admin("Ada"), s.admin("Bea")
	ash, rook := s.addAccount("Ash", protocol.RolePlayer).Person(), s.addAccount("Rook", protocol.RolePlayer).Person()
	for range 51 {
		_, err := s.store.AddReport(t.Context(), store.Report{At: time.Now(), Reporter: ash, Reported: rook, Reason: markup}, []store.ReportLine{
			{Channel: store.ChannelSay, Speaker: rook, Words: markup}, {Channel: store.ChannelWhisper, Speaker: ash, Addressee: rook, Words: "stop"},
		})
		testutil.Must(t, err)
	}
	queue := ada.get("reports").want(http.StatusOK, markup)
	testutil.Equal(t, queue.text("#_waiting"), "51")
	first := queue.follow("#_next").follow("#_reports a").want(http.StatusOK, "Report 1 open", "Ash to Rook stop")
	testutil.Equal(t, first.text(".theirs .typed"), markup)
	testutil.Equal(t, len(first.follow("#_act").want(http.StatusOK).all("#_about tbody tr")), 10)
	stale := bea.get("report?id=1")

	first.submit("#_outcome form", "note", strings.Repeat("a", 501)).want(http.StatusUnprocessableEntity, "at most 500", strings.Repeat("a", 501))
	for range 2 {
		testutil.Equal(t, first.submit("#_outcome form", "note", markup).want(http.StatusOK, "Report 1, about Rook, is closed").text("#_waiting"), "50")
	}
	closed := stale.submit("#_outcome form", "note", "mine").want(http.StatusConflict, "by Ada", markup, "Your note was: mine")
	testutil.Equal(t, len(ada.get("reports?state=closed&about=rook").all("#_reports tbody a[href^=report]")), 1)
	ada.get("reports?about=Ash").want(http.StatusOK, "None.")
	closed.submit("#_outcome form").want(http.StatusOK, "Report 1 is open again", markup)
	first.submit("#_outcome form").want(http.StatusConflict)
	deeds := ada.get("audit?action=report").want(http.StatusOK, "Bea report Rook reopened report 1", "Ada report Rook closed report 1")
	testutil.Equal(t, len(deeds.all("#_deeds tbody tr")), 2)

	ada.get("report?id=99").want(http.StatusNotFound, "no such report")
	ada.get("reports?state=odd").want(http.StatusBadRequest)
	ada.post("close-report", "id", "1").want(http.StatusBadRequest)
}

func TestTheWordListIsCheckedAndNoAdminsTypingIsLost(t *testing.T) {
	s := start(t)
	ada := s.admin("Ada")
	empty := ada.get("words").want(http.StatusOK, "Word Filter off")
	empty.submit("#_list", "words", "rat\r\n"+markup).want(http.StatusUnprocessableEntity, "Line 2", "rat "+markup)
	for range 2 {
		empty.submit("#_list", "words", "rat\r\nblast*").want(http.StatusOK, "on: 2 listed")
	}
	ada.get("words?try=Rat+pirate").want(http.StatusOK, "In chat: *** pirate", "refuses it")
	clash := empty.submit("#_list", "words", "weed").want(http.StatusConflict, "meanwhile")
	testutil.Equal(t, clash.text("textarea"), "weed rat blast*")
	clash.submit("#_list", "words", "weed").want(http.StatusOK, "on: 1 listed").submit("#_list").want(http.StatusOK, "Word Filter off")
	testutil.Equal(t, len(ada.get("audit?action=word+filter").all("#_deeds tbody tr")), 3)
}
