package admin

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/report"
	"github.com/wildbond/wildbond/server/internal/store"
)

// latestReports is how many about one player a panel lists. The queue has the rest.
const latestReports = 10

type reportsPage struct {
	State, About string
	KeptDays     int
	Reports      []store.Report
	Pager        pager
}

func (v *visit) showReports() (err error) {
	page := reportsPage{State: cmp.Or(v.field("state"), string(store.ReportOpen)), About: v.field("about"), KeptDays: report.KeptDays}
	var query store.ReportQuery
	switch state := store.ReportState(page.State); {
	case state == store.ReportOpen, state == store.ReportClosed:
		query.State = state
	case page.State != "all":
		return refuse(http.StatusBadRequest, "A report is open or closed, not %q.", page.State)
	}
	if query.Page, err = v.page(); err != nil {
		return err
	}
	if query.Reported, err = v.optionalAccount(page.About); err != nil {
		return err
	}
	if page.Reports, err = v.Store.Reports(v.ctx, query); err != nil {
		return err
	}
	page.Reports, page.Pager = paged(v, page.Reports, func(r store.Report) string { return fmt.Sprint(r.ID) })
	return v.render(http.StatusOK, "reports", "Reports", page)
}

func (v *visit) reportsAbout(id store.AccountID) ([]store.Report, error) {
	return v.Store.Reports(v.ctx, store.ReportQuery{Page: store.Page{Limit: latestReports}, Reported: id})
}

type reportPage struct {
	store.Report
	Lines []store.ReportLine
	// Theirs counts the reported player's lines.
	Theirs int
	Others []store.Report
	// Refusal says why an action was not done, and Draft is the note that was typed for it.
	Refusal, Draft    string
	MaxNote, KeptDays int
}

func (v *visit) report() (store.Report, error) {
	id, _ := strconv.ParseInt(v.field("id"), 10, 64) // no report has 0
	r, err := v.Store.Report(v.ctx, store.ReportID(id))
	if errors.Is(err, store.ErrNotFound) {
		return r, refuse(http.StatusNotFound, "There is no such report. One goes %d days after it is closed, or with either player's account.", report.KeptDays)
	}
	return r, err
}

func (v *visit) showReport() error { return v.renderReport(http.StatusOK, "") }

func (v *visit) renderReport(status int, refusal string) (err error) {
	page := reportPage{Refusal: refusal, Draft: v.r.PostForm.Get("note"), MaxNote: report.MaxNote, KeptDays: report.KeptDays}
	if page.Report, err = v.report(); err != nil {
		return err
	}
	if page.Lines, err = v.Store.ReportLines(v.ctx, page.ID); err != nil {
		return err
	}
	for _, l := range page.Lines {
		if l.Speaker.ID == page.Reported.ID {
			page.Theirs++
		}
	}
	if page.Others, err = v.reportsAbout(page.Reported.ID); err != nil {
		return err
	}
	page.Others = slices.DeleteFunc(page.Others, func(r store.Report) bool { return r.ID == page.ID })
	return v.render(status, "report", fmt.Sprint("Report ", page.ID), page)
}

func (v *visit) closeReport() error {
	note := strings.ReplaceAll(v.field("note"), "\r\n", "\n")
	return v.reviseReport(func(r store.Report) error {
		// The second click of a double click finds its own work.
		if r.Closer.ID != v.admin.ID || r.Note != note {
			if err := v.Realm.Reports().Close(v.ctx, v.admin.Person(), r, note); err != nil {
				return err
			}
		}
		return v.done("reports", fmt.Sprintf("Report %d, about %s, is closed.", r.ID, r.Reported.Name))
	})
}

func (v *visit) reopenReport() error {
	return v.reviseReport(func(r store.Report) error {
		if !r.Open() {
			if err := v.Realm.Reports().Reopen(v.ctx, v.admin.Person(), r); err != nil {
				return err
			}
		}
		return v.done(fmt.Sprint("report?id=", r.ID), fmt.Sprintf("Report %d is open again.", r.ID))
	})
}

// reviseReport gives revise a report under the revision that the admin's page showed. After a refusal it shows the report as it is.
func (v *visit) reviseReport(revise func(store.Report) error) error {
	r, err := v.report()
	if err != nil {
		return err
	}
	if r.Revision, err = v.revision(); err != nil {
		return err
	}
	if err = revise(r); errors.Is(err, store.ErrChanged) {
		return v.renderReport(http.StatusConflict, "Nothing was done, since this report has been closed or reopened meanwhile. Here it is as it stands.")
	} else if err != nil {
		return v.renderReport(v.explain(err))
	}
	return nil
}

// revision returns that of what the form's page showed.
func (v *visit) revision() (int64, error) {
	revision, err := strconv.ParseInt(v.field("revision"), 10, 64)
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "The form is incomplete. Load its page again.")
	}
	return revision, nil
}
