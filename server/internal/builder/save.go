package builder

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/workshop"
)

// action is the button that posted an editing form. Those not named here only save.
type action string

const (
	doDelete        action = "delete"
	doRestore       action = "restore"
	doRevert        action = "revert"
	doRemovePicture action = "remove-picture"
	doPlace         action = "place"
	doLoad          action = "load"
	doMakeRare      action = "make-rare"
)

func (v *visit) submit(k *kind) {
	p, err := v.readPost()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		v.refuse(http.StatusRequestEntityTooLarge, fmt.Sprintf("Nothing was saved: a picture can be %d MiB at most.", maxPictureBytes>>20))
		return
	} else if err != nil {
		v.refuse(http.StatusBadRequest, fmt.Sprintf("Nothing was saved, because the form could not be read: %v.", err))
		return
	}
	v.view = v.Workshop.Working() // an upload can take a while
	e := v.editorFor(k)
	if e == nil {
		return
	}
	e.Form.Read(p.Values)
	e.Posted, e.Opened, e.NewID = p.Values, p.Get("_stamp"), strings.TrimSpace(p.Get("_id"))
	if k.HasPicture {
		e.upload = p.picture
	}
	switch {
	case e.New && !e.claimID():
		e.refuse(http.StatusUnprocessableEntity, notice{form.Error, "Id", "#_id", e.IDError})
	case !e.New && e.Opened != e.Stamp():
		e.conflict()
	case p.oversized:
		text := fmt.Sprintf("the picture is larger than %d MiB", maxPictureBytes>>20)
		e.PictureNotes = append(e.PictureNotes, form.Note{Tone: form.Error, Text: text})
		e.refuse(http.StatusRequestEntityTooLarge, notice{form.Error, "Picture", "#_picture", text})
	default:
		e.save(action(p.Get("_do")))
	}
}

// claimID points the editor at the new definition's files, or sets IDError.
func (e *editor) claimID() bool {
	if e.NewID == "" {
		e.definition = e.visit.fresh(e.Kind, textOf(e.Form, e.NameKey()))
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
	switch problems, err := e.visit.Workshop.Save(e.visit.Who, changes...); {
	case err == nil && e.Kind.Name == mobKind && !e.New:
		e.leave(do, savedMob)
	case err == nil:
		e.leave(do, saved)
	case errors.Is(err, workshop.ErrConflict):
		e.conflict()
	case errors.Is(err, workshop.ErrInvalid):
		for _, p := range e.place(problems, changes) {
			if !p.Warning && !slices.Contains(e.visit.view.Problems, p) {
				e.Notices = append(e.Notices, e.visit.noticeOf(p))
			}
		}
		for _, note := range e.PictureNotes {
			if e.Notices = append(e.Notices, notice{note.Tone, "Picture", "#_picture", note.Text}); note.Tone == form.Error {
				e.upload = nil
			}
		}
		e.refuse(http.StatusUnprocessableEntity)
	case errors.Is(err, workshop.ErrBadPath):
		e.refuse(http.StatusBadRequest, notice{Tone: form.Error, Text: err.Error()})
	default:
		e.visit.Log.Error("a builder's save failed", "path", e.Path, "error", err)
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
		for i, bundled := range e.bundledForm().Parts {
			if e.shows(bundled.Name) {
				reverted.Parts[i] = bundled
			}
		}
		return e.write(reverted, false)
	case do == doDelete, do == doRevert && e.bundled != nil:
		return e.removal(), nil
	default:
		return e.edits(do)
	}
}

func (e *editor) edits(do action) (changes []workshop.Change, err error) {
	if from := e.Form.Find("art.from"); from != nil && e.upload != nil {
		from.Text = "" // a borrowed picture would hide the new one
	}
	if e.upload != nil || do == doRemovePicture {
		changes = e.setPicture(e.upload)
	}
	var more []workshop.Change
	switch {
	case e.Kind.Name == ruleKind:
		// The form goes back to what was typed, in case the save is refused.
		species := e.Form.Find("species")
		defer func(typed string) { species.Text = typed }(species.Text)
		more, err = e.missingPieces(species)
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
	case do == doDelete, do == doPlace:
		done = saved
	case isMob && do == doMakeRare:
		redirect(e.visit.w, e.visit.kind(ruleKind).Slug+"?new&mob="+e.ID)
		return
	case isMob && do == doLoad:
		if done = offline; e.visit.Realm.RunAs(e.visit.Who, "/load mob "+e.ID) {
			done = loaded
		}
	}
	separator := "?"
	if strings.Contains(next, "?") {
		separator = "&"
	}
	redirect(e.visit.w, next+separator+"done="+string(done))
}

// conflict keeps what was typed, shows beside it what is saved now, and lets the
// next save through.
func (e *editor) conflict() {
	e.visit.view = e.visit.Workshop.Working()

	if e.New {
		e.Alert = "Somebody else has just made a definition with that id. Nothing was saved; try again."
		e.refuse(http.StatusConflict)
		return
	}
	e.definition, _ = e.visit.open(e.Kind, e.ID) // the id has been opened before
	e.Opened, e.Conflict = e.Stamp(), true
	if !e.exists() {
		e.Alert = "Somebody else deleted this while you were editing. Nothing was saved, and what you typed is below."
		e.refuse(http.StatusConflict)
		return
	}
	e.Alert = "Somebody else changed this while you were editing. Nothing was saved, and what you typed is below."
	e.Form.Compare(e.form(), func(mine, theirs *form.Input) {
		mine.Note(form.Warning, "Saved now: "+theirs.Summary())
		e.Notices = append(e.Notices, notice{form.Warning, mine.Label(), "#" + mine.Name, "saved now: " + theirs.Summary() + "; yours: " + mine.Summary()})
	})
	e.refuse(http.StatusConflict)
}

func (e *editor) refuse(status int, why ...notice) {
	e.Alert, e.Notices = cmp.Or(e.Alert, "Nothing was saved."), append(e.Notices, why...)
	e.render(status)
}
