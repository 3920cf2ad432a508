package builder

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
)

// action is the button that posted an editing form. Those not named here only save.
type action string

const (
	doSave          action = "save"
	doDelete        action = "delete"
	doDeleteOwned   action = "delete-owned"
	doRestore       action = "restore"
	doRevert        action = "revert"
	doRemovePicture action = "remove-picture"
	doRemoveUsed    action = "remove-used"
	doPlace         action = "place"
	doLoad          action = "load"
	doMakeRare      action = "make-rare"
	doWriteDialogue action = "write-dialogue"
)

// discards reports whether the action drops the saved definition, and takes nothing from the form.
func (a action) discards() bool { return a == doDelete || a == doRevert }

func (v *visit) submit(k *kind) {
	p, err := v.readPost()
	v.take(k, p, err)
}

// take answers a post, or the error with which reading it ended.
func (v *visit) take(k *kind, p post, err error) {
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		v.refuse(http.StatusRequestEntityTooLarge, fmt.Sprintf("Nothing was saved: a picture can be %d MiB at most.", maxPictureBytes>>20))
	case err != nil:
		v.refuse(http.StatusBadRequest, fmt.Sprintf("Nothing was saved, because the form could not be read: %v.", err))
	default:
		v.once(p.flat(), func() {
			if e := v.editorFor(k); e != nil {
				e.submit(p)
			}
		})
	}
}

func (e *editor) submit(p post) {
	e.Form.Read(p.Values)
	e.Posted, e.NewID = p.Values, strings.TrimSpace(p.Get("_id"))
	if e.Kind.HasPicture {
		e.upload = p.picture
	}
	do := action(p.Get("_do"))
	switch do {
	case doSave:
		do = cmp.Or(action(p.Get("_pressed")), do)
	case doDeleteOwned:
		do = doDelete
	}
	switch {
	case e.New && !e.claimID():
		e.refuse(http.StatusUnprocessableEntity, notice{form.Error, "Id", "#_id", e.IDError})
	case !e.New && p.Get("_stamp") != e.Stamp() && e.takeInTheirs(do):
		e.notePictureFault(p.pictureFault())
		e.conflict(do)
	case p.pictureFault() == pictureTooLarge:
		e.notePictureFault(pictureTooLarge)
		e.refuse(http.StatusRequestEntityTooLarge)
	case p.pictureFault() == pictureEmpty:
		e.notePictureFault(pictureEmpty)
		e.refuse(http.StatusUnprocessableEntity)
	default:
		e.save(do)
	}
}

// claimID points the editor at the new definition's files, or sets IDError.
func (e *editor) claimID() bool {
	if e.NewID == "" {
		e.definition = e.visit.fresh(e.Kind, cmp.Or(textOf(e.Form, e.NameKey()), e.Posted.Get("_mob")))
		return true
	}
	switch d, err := e.visit.open(e.Kind, e.NewID); {
	case err != nil:
		e.IDError = err.Error()
	case d.exists():
		e.IDError = fmt.Sprintf("the id %q is taken", e.NewID)
	default:
		e.definition = d
	}
	return e.IDError == ""
}

func (e *editor) save(do action) {
	changes, err := e.changes(do)
	if err != nil {
		e.refuse(http.StatusUnprocessableEntity, notice{Tone: form.Error, Text: err.Error()})
		return
	}
	if len(changes) == 0 {
		e.leave(do, unchanged)
		return
	}
	if action(e.Posted.Get("_do")) == doDelete && e.warnOfOwners(changes) {
		return
	}
	verb := "Saved "
	switch asked := action(e.Posted.Get("_do")); {
	case asked == doDelete:
		verb = "Deleted "
	case asked.discards():
		verb = "Reverted "
	}
	switch problems, err := e.visit.save(verb+e.Title(), changes); {
	case err == nil:
		e.leave(do, saved)
	case errors.Is(err, workshop.ErrConflict):
		e.overtaken(do)
	case errors.Is(err, workshop.ErrInvalid) && do == doDelete:
		e.refuseInUse(problems)
	case errors.Is(err, workshop.ErrInvalid):
		for _, p := range e.place(problems, changes) {
			if !p.Warning && !slices.Contains(e.visit.view.Problems, p) {
				e.Notices = append(e.Notices, e.visit.noticeOf(p))
			}
		}
		if slices.ContainsFunc(e.PictureNotes, func(note form.Note) bool { return note.Tone == form.Error }) {
			e.upload = nil
			e.Posted.Del(keptUsedField)
		}
		e.refuse(http.StatusUnprocessableEntity)
	case errors.Is(err, workshop.ErrBadPath):
		e.refuse(http.StatusBadRequest, notice{Tone: form.Error, Text: err.Error()})
	case errors.Is(err, edition.ErrUnconfirmed):
		e.Alert = "The database stopped answering, so this may or may not have been saved. What you typed is below: look in another tab in a moment, and save again if it is missing."
		e.refuse(http.StatusServiceUnavailable)
	case isAway(err):
		e.Alert = "Nothing was saved, because the database is unavailable. What you typed is below: save again in a moment."
		e.refuse(http.StatusServiceUnavailable)
	default:
		e.visit.Log.Error("a builder's save failed", "path", e.Path, "error", err)
		if errors.Is(err, workshop.ErrHalfWritten) {
			e.Alert = "The save failed halfway."
		}
		e.refuse(http.StatusInternalServerError, notice{Tone: form.Error, Text: err.Error()})
	}
}

// changes lists what a button writes.
func (e *editor) changes(do action) ([]workshop.Change, error) {
	switch {
	case do == doDelete && e.Kind.Single():
		return nil, errors.New("every game needs its world.yaml")
	case do == doDelete && e.bundled != nil:
		return e.write(e.form(), true)
	case do == doRevert && e.Kind.Single() && e.Unreadable == nil:
		reverted := e.form()
		reverted.Compare(e.bundledForm(), func(mine, bundled *form.Input) {
			if e.shows(mine.Name) {
				*mine = *bundled
			}
		})
		changes, err := e.write(reverted, false)
		return append(changes, e.artRemoval()...), err
	case do == doDelete, do == doRevert && e.bundled != nil:
		return e.removal(), nil
	default:
		return e.edits(do)
	}
}

func (e *editor) edits(do action) (changes []workshop.Change, err error) {
	// What is changed in the form here goes back to what was typed, in case the save is refused.
	if from := e.Form.Find(cmp.Or(e.Kind.ArtKey(), "art") + ".from"); from != nil && e.upload != nil {
		defer func(typed string) { from.Text = typed }(from.Text)
		from.Text = "" // a borrowed picture would hide the new one
	}
	if e.upload != nil || do == doRemovePicture {
		changes = e.setPicture(e.upload)
	}
	more, err := e.editSheet(do)
	if changes, more = append(changes, more...), nil; err != nil {
		return nil, err
	}
	switch {
	case e.Kind.Name == ruleKind:
		species := e.Form.Find("species")
		defer func(typed string) { species.Text = typed }(species.Text)
		more, err = e.missingPieces(species)
	case e.Kind.Name == dialogueKind:
		more, err = e.giveToMob()
	case e.Kind.Name == thingKind:
		more, err = e.editUsedPicture(do)
	case e.Kind.Name == mobKind && do == doPlace:
		more, err = e.newLoader()
	}
	if changes = append(changes, more...); err != nil {
		return nil, err
	}
	// An override that says more than it needs to is its author's to tidy.
	if !e.New && do != doRestore && e.Form.Same(e.form()) && !e.visit.broken(e.definition) {
		return changes, nil
	}
	more, err = e.write(e.Form, e.Disabled() && do != doRestore)
	return append(more, changes...), err
}

// leave goes on from a post that has succeeded.
func (e *editor) leave(do action, done outcome) {
	next := e.Link()
	switch isMob := e.Kind.Name == mobKind; {
	case do == doDelete && e.bundled == nil:
		next, done = e.Kind.Slug, deleted
	case do == doDelete:
		done = deleted
	case done == saved && e.Disabled() && do != doRestore && do != doRevert:
		done = stillDeleted
	case isMob && do == doMakeRare:
		pages.Redirect(e.visit.w, e.visit.kind(ruleKind).Slug+"?new&mob="+e.ID)
		return
	case isMob && do == doWriteDialogue:
		pages.Redirect(e.visit.w, e.visit.kind(dialogueKind).Slug+"?new&_mob="+e.ID)
		return
	case isMob && do == doLoad:
		done = e.visit.loadCopy(content.EntityID(e.ID))
	}
	pages.Redirect(e.visit.w, done.at(next))
}

func (e *editor) refuse(status int, why ...notice) {
	e.Alert, e.Notices = cmp.Or(e.Alert, "Nothing was saved."), append(e.Notices, why...)
	e.render(status)
}
