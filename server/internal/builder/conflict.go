package builder

import (
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
)

// Opened is the override that the form is based on. It comes back with a post,
// which tells the fields that were edited from those that were left alone.
func (e *editor) Opened() string { return base64.StdEncoding.EncodeToString(e.own) }

// takeInTheirs merges into the form what has been saved since it was opened, and
// reports whether the builder must see that before the action is carried out.
func (e *editor) takeInTheirs(do action) (ask bool) {
	if !e.exists() || e.Unreadable != nil {
		return true
	}
	own, err := base64.StdEncoding.DecodeString(e.Posted.Get("_opened"))
	was, unknown := e.with(own), err != nil || !e.Posted.Has("_opened")
	tell := func(tone form.Tone, where, link, text string) {
		e.Notices = append(e.Notices, notice{tone, where, link, text})
	}
	was.form().Compare(e.form(), func(base, theirs *form.Input) {
		mine := e.Form.Find(theirs.Name)
		agreed, now := mine.Same(theirs), theirs.Summary()
		switch clash := mine.Merge(base, theirs); {
		case agreed || !e.shows(mine.Name):
		case clash:
			mine.Note(form.Warning, "Saved now: "+now)
			tell(form.Warning, mine.Label(), "#"+mine.Name, "you both changed this. Saved now: "+now+"; yours: "+mine.Summary())
		default:
			mine.Note(form.Remark, "Saved now: "+now)
			tell(form.Remark, mine.Label(), "#"+mine.Name, "their change is kept. Saved now: "+now)
		}
	})
	switch {
	case e.Disabled() && !was.Disabled():
		tell(form.Warning, "", "", "They deleted it, and it stays deleted until it is restored.")
	case was.Disabled() && !e.Disabled():
		tell(form.Remark, "", "", "They restored it.")
	}
	if e.Kind.HasPicture && e.pictureChanged(e.Posted.Get("_stamp")) {
		tell(form.Warning, "Picture", "#_picture", "they changed it, and theirs is kept unless you upload or borrow another")
	}
	return len(e.Notices) > 0 || do.discards() || unknown
}

// pictureChanged compares the picture's files with an earlier Stamp.
func (d *definition) pictureChanged(earlier string) bool {
	for path, stamp := range d.stamps {
		if path != d.Path && !strings.Contains(earlier, path+":"+stamp) {
			return true
		}
	}
	return false
}

// overtaken answers a save that another got in ahead of at the last moment.
func (e *editor) overtaken(do action) {
	e.visit.view = e.visit.Workshop.Working()
	if e.New {
		e.Alert = "Somebody else has just made a definition with that id. Nothing was saved; try again."
		e.refuse(http.StatusConflict)
		return
	}
	e.Posted.Set("_opened", e.Opened())
	e.Posted.Set("_stamp", e.Stamp())
	e.definition, _ = e.visit.open(e.Kind, e.ID) // the id has been opened before
	e.takeInTheirs(do)
	e.conflict(do)
}

// conflict shows the merged form. It is based on the files as they are now, so its save goes through.
func (e *editor) conflict(do action) {
	switch {
	case !e.exists():
		e.Alert = "Somebody else deleted this while you were editing. Nothing was saved, and what you typed is below."
	case do.discards():
		e.Alert = "Somebody else changed this since you opened it, so nothing was removed. Look it over, and press the button again."
	default:
		e.Alert = "Somebody else changed this while you were editing. Nothing was saved, and what you typed is below."
	}
	if e.Conflict = !do.discards() || !e.exists(); !do.discards() {
		e.Pressed = do
	}
	e.refuse(http.StatusConflict)
}

// Also words what the button that met a conflict does besides saving.
func (e *editor) Also() string {
	return map[action]string{
		doPlace: "adds the loader", doLoad: "loads a copy next to you", doMakeRare: "starts the spawn rule",
		doRestore: "restores it", doRemovePicture: "removes the uploaded picture",
	}[e.Pressed]
}

// Theirs is where Keep Theirs leads.
func (e *editor) Theirs() string {
	if !e.exists() {
		return e.Kind.Slug
	}
	return e.Link()
}
