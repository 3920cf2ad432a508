package builder

import (
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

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
}

type lastPublish struct {
	Who   string
	When  time.Time
	Paths []string
}

type draftFile struct {
	Path, Link, Change string
	// Conflict is set if the live file was edited behind the draft.
	Conflict bool
	Lines    []diffLine
	// Sides lists "old" and "new" as far as the file is a picture that has them.
	Sides []string
}

type diffLine struct{ Class, Text string }

func (v *visit) showDraft() { v.render(http.StatusOK, "publish", "Publish", v.publishPage()) }

func (v *visit) publishPage() (page publishPage) {
	if !v.Workshop.Manual() {
		return page
	}
	var differences []workshop.Difference
	differences, page.Stamp = v.Workshop.Pending()
	for _, d := range differences {
		page.Files = append(page.Files, v.draftFile(d))
	}
	if who, when, paths, ok := v.Workshop.LastPublish(); ok {
		page.Last, page.LastStamp = &lastPublish{who, when, paths}, when.UTC().Format(time.RFC3339Nano)
	}
	return page
}

func (v *visit) draftFile(d workshop.Difference) draftFile {
	file := draftFile{Path: d.Path, Link: v.noticeOf(load.Problem{File: d.Path}).Link, Change: "changed", Conflict: d.Conflict}
	bundled, _ := readIfThere(v.view.Bundled, d.Path) // it only chooses a word
	switch {
	case d.New == nil && bundled != nil:
		file.Change = "reverted"
	case d.New == nil:
		file.Change, file.Link = "deleted", ""
	case d.Old == nil && bundled == nil:
		file.Change = "new"
	}
	if slices.Contains(pictureExtensions, path.Ext(d.Path)) {
		if d.Old != nil {
			file.Sides = append(file.Sides, "old")
		}
		if d.New != nil {
			file.Sides = append(file.Sides, "new")
		}
		return file
	}
	_, hunks, _ := strings.Cut(udiff.Unified("old", "new", string(d.Old), string(d.New)), "@@\n")
	for line := range strings.Lines(hunks) {
		if class, ok := map[byte]string{'+': "added", '-': "removed", ' ': "kept", '@': "gap"}[line[0]]; ok {
			file.Lines = append(file.Lines, diffLine{class, strings.TrimRight(line, "\r\n")})
		}
	}
	return file
}

func (v *visit) draftPicture() {
	differences, _ := v.Workshop.Pending()
	for _, d := range differences {
		if data := map[string][]byte{"old": d.Old, "new": d.New}[v.query("side")]; d.Path == v.query("path") && data != nil {
			v.sendPicture(data)
			return
		}
	}
	v.notFound()
}

// settleDraft acts only on what the page showed.
func (v *visit) settleDraft() {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxShortFormBytes)
	now, done := v.publishPage(), outcome(v.r.PostFormValue("do"))
	var problems load.Problems
	err := workshop.ErrConflict
	switch stamp := v.r.PostFormValue("stamp"); {
	case !v.Workshop.Manual():
		v.refuse(http.StatusBadRequest, "There is no draft: on this server every save goes live at once.")
		return
	case done == published:
		problems, err = v.Workshop.Publish(v.Who, stamp)
	case done == discarded && stamp == now.Stamp:
		err = v.Workshop.Discard(v.Who, v.r.PostForm["path"]...)
	case done == rolledBack && stamp == now.LastStamp:
		problems, err = v.Workshop.RollBack(v.Who)
	}
	if err == nil {
		redirect(v.w, "publish?done="+string(done))
		return
	}
	page, status := v.publishPage(), http.StatusUnprocessableEntity
	page.Alert = "Nothing was changed: " + err.Error() + "."
	if errors.Is(err, workshop.ErrConflict) {
		status, page.Alert = http.StatusConflict, "Nothing was changed, because the files are no longer as the page showed them. Look them over again."
	}
	for _, p := range problems {
		page.Notices = append(page.Notices, v.noticeOf(p))
	}
	v.render(status, "publish", "Publish", page)
}
