package builder

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/install"
	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

const packUploadTime = 10 * time.Minute

// packAction is what a button on the page of packs asks for.
type packAction string

const (
	installPack  packAction = "install"
	cancelPack   packAction = "cancel"
	removePack   packAction = "remove"
	revertPack   packAction = "revert"
	raisePack    packAction = "raise"
	lowerPack    packAction = "lower"
	downloadPack packAction = "download"
)

var errUploadGone = errors.New("that upload is no longer held, so upload the file again")

type packsPage struct {
	// Installed lists the highest first.
	Installed []pack.Manifest
	Kept      []pack.Manifest
	Stamp     string
	// Own fills the form for a download.
	Own     url.Values
	Alert   string
	Notices []notice
}

// reviewPage shows what a change would do, before it is made.
type reviewPage struct {
	install.Plan
	Do        packAction
	ID, Stamp string
	// Alert is set if the change is refused.
	Alert   string
	Notices []notice
}

func (v *visit) packsPage() packsPage {
	shelf := v.view.Shelf()
	page := packsPage{Kept: install.Kept(shelf), Stamp: shelf.Stamp(), Own: v.ownManifest()}
	for _, p := range slices.Backward(shelf.Installed()) {
		page.Installed = append(page.Installed, p.Manifest)
	}
	return page
}

func (v *visit) showPacks() {
	if v.query("do") == "" {
		v.render(http.StatusOK, "packs", "Packs", v.packsPage())
		return
	}
	page := reviewPage{Do: packAction(v.query("do")), ID: v.query("id"), Stamp: v.view.Shelf().Stamp()}
	change, err := v.packChange(page.Do, page.ID)
	if err == nil {
		page.Plan, err = v.Workshop.PlanPacks(change)
	}
	status := http.StatusOK
	if page.Notices = problemNotices(page.Problems); err != nil {
		status, page.Alert = http.StatusUnprocessableEntity, "That cannot be done: "+err.Error()+"."
	}
	v.render(status, "review", "Packs", page)
}

func problemNotices(problems load.Problems) (notices []notice) {
	for _, p := range problems {
		notices = append(notices, notice{Tone: toneOf(p), Where: placeOf(p), Text: p.Message})
	}
	return notices
}

// packChange takes a pack's id or, to install, the hash of the upload.
func (v *visit) packChange(do packAction, id string) (install.Change, error) {
	switch do {
	case installPack:
		archive, err := v.Workshop.Upload()
		if err == nil && (archive == nil || string(content.HashOf(archive)) != id) {
			err = errUploadGone
		}
		return install.Add(archive), err
	case removePack:
		return install.Remove(id), nil
	case revertPack:
		return install.Revert(id), nil
	case raisePack, lowerPack:
		var order []string
		for _, p := range v.view.Shelf().Installed() {
			order = append(order, p.ID)
		}
		upper := slices.Index(order, id)
		if do == raisePack && upper >= 0 {
			upper++
		}
		if upper < 1 || upper >= len(order) {
			return nil, errors.New("the pack cannot move that way")
		}
		order[upper-1], order[upper] = order[upper], order[upper-1]
		return install.Reorder(order), nil
	}
	return nil, errors.New("the page asked for nothing that is known")
}

func (v *visit) submitPacks() {
	if mediaType, _, _ := mime.ParseMediaType(v.r.Header.Get("Content-Type")); mediaType == "multipart/form-data" {
		v.uploadPack()
		return
	}
	v.allowLongPost()
	_ = v.r.ParseForm() // a form that cannot be read asks for nothing
	posted := v.r.PostForm
	if packAction(posted.Get("do")) == downloadPack {
		v.downloadPack(posted)
		return
	}
	v.once(posted, func() { v.changePacks(packAction(posted.Get("do")), posted.Get("id"), posted.Get("stamp")) })
}

func (v *visit) changePacks(do packAction, id, stamp string) {
	if do == cancelPack {
		v.dropUpload(id)
		pages.Redirect(v.w, discarded.at("packs"))
		return
	}
	var plan install.Plan
	change, err := v.packChange(do, id)
	if err == nil {
		plan, err = v.Workshop.ChangePacks(v.Who, stamp, change)
	}
	if err != nil {
		v.refusePacks(v.packsPage(), err, plan.Problems)
		return
	}
	if len(plan.Writes) > 0 {
		v.record(plan.Summary())
	}
	if do == installPack {
		v.dropUpload(id)
	}
	pages.Redirect(v.w, packsChanged.at("packs"))
}

// dropUpload leaves another builder's alone. One that stays is only replaced by the next.
func (v *visit) dropUpload(hash string) {
	if _, err := v.packChange(installPack, hash); err != nil {
		return
	}
	if err := v.Workshop.HoldUpload(nil); err != nil {
		v.Log.Warn("an uploaded pack could not be cleared away", "error", err)
	}
}

func (v *visit) refusePacks(page packsPage, err error, problems load.Problems) {
	status := http.StatusUnprocessableEntity
	page.Alert, page.Notices = "Nothing was changed: "+err.Error()+".", problemNotices(problems)
	switch {
	case errors.Is(err, workshop.ErrConflict):
		status, page.Alert = http.StatusConflict, "Nothing was changed, because the packs are no longer as the page showed them. Look them over again."
	case errors.Is(err, edition.ErrUnconfirmed):
		status, page.Alert = http.StatusServiceUnavailable, "The database stopped answering, so that may or may not have been done. Open this page again in a moment to see."
	case isAway(err):
		status, page.Alert = http.StatusServiceUnavailable, "Nothing was changed, because the database is unavailable. Try again in a moment."
	}
	v.render(status, "packs", "Packs", page)
}

// uploadPack holds a pack that can be opened, and leads to its review.
func (v *visit) uploadPack() {
	archive, err := v.readPack()
	if err == nil {
		archive, err = install.Prepare(archive)
	}
	if err == nil {
		err = v.Workshop.HoldUpload(archive)
	}
	if err != nil {
		v.refusePacks(v.packsPage(), err, nil)
		return
	}
	pages.Redirect(v.w, "packs?"+url.Values{"do": {string(installPack)}, "id": {string(content.HashOf(archive))}}.Encode())
}

// readPack reads the form's only part, to just past the limit.
func (v *visit) readPack() ([]byte, error) {
	_ = http.NewResponseController(v.w).SetReadDeadline(time.Now().Add(packUploadTime)) // else the server's own deadline holds
	parts, err := v.r.MultipartReader()
	if err != nil {
		return nil, err
	}
	part, err := parts.NextPart()
	if err != nil || part.FileName() == "" {
		return nil, errors.New("choose a pack's zip first")
	}
	archive, err := io.ReadAll(io.LimitReader(part, pack.MaxBytes+1))
	// A browser shows no answer until it has sent all.
	_, _ = io.CopyN(io.Discard, part, 3*pack.MaxBytes)
	return archive, err
}

// ownManifest returns the fields of the host's pack.yaml, or else suggests some.
func (v *visit) ownManifest() url.Values {
	text, _ := readIfThere(v.view.Overrides, v.view.Find(pack.ManifestFile)) // without it, the form has suggestions
	m, err := pack.ParseManifest(pack.ManifestFile, text)
	if name := v.view.Catalog.World.Name; err != nil {
		m = pack.Manifest{ID: strings.Trim(notInID.ReplaceAllString(strings.ToLower(name), "_"), "_"), Name: name, Version: "1.0"}
	}
	var requires []string
	for _, r := range m.Requires {
		requires = append(requires, r.String())
	}
	return url.Values{
		"id": {m.ID}, "name": {m.Name}, "version": {m.Version}, "licence": {m.Licence},
		"credits": {strings.Join(m.Credits, "\n")}, "requires": {strings.Join(requires, ", ")},
	}
}

func (v *visit) downloadPack(posted url.Values) {
	// The parser splits the requirements, and tidies the rest.
	m, err := pack.ParseManifest(pack.ManifestFile, pack.Manifest{
		ID: posted.Get("id"), Name: posted.Get("name"), Version: posted.Get("version"), Licence: posted.Get("licence"),
		Credits: strings.Split(posted.Get("credits"), "\n"), Requires: []pack.Requirement{{ID: posted.Get("requires")}},
	}.Encode())
	var archive []byte
	var problems load.Problems
	if err == nil {
		archive, problems, err = v.Workshop.CreatePack(m)
	}
	if err != nil {
		page := v.packsPage()
		page.Own, page.Notices, page.Alert = posted, problemNotices(problems), "No pack was made: "+err.Error()+"."
		if errors.Is(err, install.ErrInvalid) {
			page.Alert = "No pack was made, because it would have these errors when it is installed. If it builds on another pack, name that under Requires."
		}
		v.render(http.StatusUnprocessableEntity, "packs", "Packs", page)
		return
	}
	v.w.Header().Set("Content-Disposition", `attachment; filename="`+m.ID+`.zip"`)
	v.send("application/zip", archive)
}
