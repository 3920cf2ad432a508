package builder

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content/load"
)

type publishPage struct {
	Files []draftFile
	// Stamp stands for the draft and the last publish as the page shows them.
	Stamp, LastStamp string
	Last             *lastPublish
	Alert            string
	Notices          []notice
	// Owned is set if a roll-back was held up because players own what it would remove.
	Owned bool
}

type lastPublish struct {
	Who   string
	When  time.Time
	Paths []string
}

func (v *visit) showDraft() { v.render(http.StatusOK, "publish", "Publish", v.publishPage()) }

func (v *visit) publishPage() (page publishPage) {
	if !v.Workshop.Manual() {
		return page
	}
	var differences []workshop.Difference
	differences, page.Stamp = v.Workshop.Pending()
	for _, d := range differences {
		page.Files = append(page.Files, v.draftFile(d, differences))
	}
	if who, when, paths, ok := v.Workshop.LastPublish(); ok {
		page.Last, page.LastStamp = &lastPublish{who, when, paths}, when.UTC().Format(time.RFC3339Nano)
	}
	return page
}

func (v *visit) settleDraft() {
	if !v.Workshop.Manual() {
		v.refuse(http.StatusBadRequest, "There is no draft: on this server every save goes live at once.")
		return
	}
	posted := v.readShortForm()
	v.once(posted, func() { v.settle(posted) })
}

// settle acts only on what the page showed.
func (v *visit) settle(posted url.Values) {
	now, done := v.publishPage(), outcome(posted.Get("do"))
	draft, _ := v.Workshop.Pending()
	var problems load.Problems
	err := workshop.ErrConflict
	switch stamp := posted.Get("stamp"); {
	case done == published:
		problems, err = v.Workshop.Publish(v.Who, stamp)
	case done == discarded:
		err = v.Workshop.Discard(v.Who, stamp, posted["path"]...)
	case done == rolledBack && now.Last != nil && stamp == now.LastStamp:
		if !posted.Has("owned") {
			now.Notices = v.ownersOf(v.lostByRollBack()...)
		}
		if now.Owned = now.Notices != nil; now.Owned {
			now.Alert = "Nothing was rolled back yet, because players own what it would remove."
			v.render(http.StatusConflict, "publish", "Publish", now)
			return
		}
		problems, err = v.Workshop.RollBack(v.Who, now.Last.When)
	}
	if err == nil {
		v.recordSettling(done, draft, now.Last, posted["path"])
		pages.Redirect(v.w, done.at("publish"))
		return
	}
	v.view = v.Workshop.Working()
	page, status := v.publishPage(), http.StatusUnprocessableEntity
	page.Alert = "Nothing was changed: " + err.Error() + "."
	switch {
	case errors.Is(err, workshop.ErrConflict):
		status, page.Alert = http.StatusConflict, "Nothing was changed, because the files are no longer as the page showed them. Look them over again."
	case errors.Is(err, workshop.ErrInvalid), errors.Is(err, workshop.ErrNothing), errors.Is(err, workshop.ErrBadPath):
	case errors.Is(err, edition.ErrUnconfirmed):
		status, page.Alert = http.StatusServiceUnavailable, "The database stopped answering, so that may or may not have been done. Open this page again in a moment to see."
	case isAway(err):
		status, page.Alert = http.StatusServiceUnavailable, "Nothing was changed, because the database is unavailable. Try again in a moment."
	default:
		v.Log.Error("the draft could not be settled", "action", done, "error", err)
		if status = http.StatusInternalServerError; errors.Is(err, workshop.ErrHalfWritten) {
			page.Alert = "That failed halfway: " + err.Error() + "."
		}
	}
	for _, p := range problems {
		if !p.Warning {
			page.Notices = append(page.Notices, v.noticeOf(p))
		}
	}
	v.render(status, "publish", "Publish", page)
}
