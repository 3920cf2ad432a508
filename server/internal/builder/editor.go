package builder

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/builder/schema"
	"github.com/wildbond/wildbond/shared/content/load"
)

// editor is the page of one definition.
type editor struct {
	*definition
	visit *visit
	Form  *form.Input
	// New is set until the definition has been saved. NewID is its id as typed.
	New     bool
	NewID   string
	IDError string
	// Posted also holds the tools' own fields.
	Posted url.Values

	// upload is a picture that is not saved yet.
	upload       []byte
	PictureNotes []form.Note
	FramesNotes  []form.Note

	// Alert heads the Notices when a post was refused.
	Alert    string
	Notices  []notice
	Conflict bool
	// Pressed is the button that met the Conflict, for the next save to carry out.
	Pressed action
	// Owned is set if a Delete was held up because players own the definition.
	Owned bool
}

// panel is a section with its fields.
type panel struct {
	section
	Inputs []*form.Input
	Open   bool
}

// editorFor returns nil after answering a request for a definition that does not exist.
func (v *visit) editorFor(k *kind) *editor {
	e := &editor{visit: v, New: v.r.URL.Query().Has("new") && !k.Single()}
	var err error
	if e.New {
		e.definition = v.fresh(k, "")
	} else if e.definition, err = v.open(k, v.query("id")); err != nil {
		v.refuse(http.StatusBadRequest, err.Error())
		return nil
	}
	e.Form = e.form()
	return e
}

func (v *visit) show(k *kind) {
	query := v.r.URL.Query()
	if !k.Single() && !query.Has("id") && !query.Has("new") {
		v.list(k)
		return
	}
	e := v.editorFor(k)
	switch {
	case e == nil:
		return
	case e.New && query.Has("copy"):
		source, err := v.open(k, query.Get("copy"))
		if err != nil || !source.exists() {
			v.notFound()
			return
		}
		e.copy(source)
	case e.New:
		e.Form.Read(query)
	case !e.exists():
		v.notFound()
		return
	default:
		e.place(v.view.Problems, nil)
	}
	e.render(http.StatusOK)
}

// copy borrows a mob's picture, and takes an icon along as if it had been uploaded.
func (e *editor) copy(source *definition) {
	e.Form = source.form()
	if name := e.Form.Find("name"); name != nil {
		name.Text += " Copy"
	}
	if from := e.Form.Find("art.from"); from == nil {
		e.upload = e.visit.view.Catalog.Files[e.visit.portrait(e.Kind, source.ID).File]
	} else if !source.Disabled() {
		from.Text = cmp.Or(from.Text, source.ID)
	}
}

func (e *editor) render(status int) {
	options := map[string][]form.Option{}
	e.Form.Offer(func(refers string) []form.Option {
		if options[refers] == nil {
			options[refers] = e.visit.options(refers)
		}
		return options[refers]
	})
	e.nameClasses()
	if e.Kind.Name == ruleKind {
		e.Form.Find("species").Options[0].Label = "A new species"
	}
	if e.bundled != nil && !e.Conflict {
		e.Form.Compare(e.bundledForm(), func(mine, bundled *form.Input) { mine.Note(form.Remark, e.Below()+": "+bundled.Summary()) })
	}
	e.visit.render(status, "edit", e.Title(), e)
}

func (v *visit) options(refers string) (options []form.Option) {
	for _, target := range schema.Targets(v.view.Catalog, refers) {
		label := target.ID
		if target.Name != "" {
			label = target.Name + " (" + target.ID + ")"
		}
		options = append(options, form.Option{Value: target.ID, Label: label})
	}
	return options
}

// Title heads the page.
func (e *editor) Title() string {
	switch {
	case e.Kind.Single():
		return e.visit.titleOf(e.Kind)
	case e.New:
		return "New " + e.Kind.Noun
	default:
		return cmp.Or(textOf(e.form(), "name"), e.ID)
	}
}

// Unsaved reports whether a refused page holds anything that leaving would lose.
func (e *editor) Unsaved() bool {
	return e.Alert != "" && (!e.exists() || e.upload != nil || e.KeptFrames() != "" || !e.Form.Same(e.form()))
}

// Action is where the form is posted.
func (e *editor) Action() string {
	if e.New {
		return e.Kind.Slug + "?new"
	}
	return e.Link()
}

// Panels lays the form out.
func (e *editor) Panels() (panels []panel) {
	for _, s := range e.Kind.sections {
		p := panel{section: s, Open: !s.folded}
		for _, key := range e.visit.keysIn(e.Kind, s) {
			in := new(*e.Form.Find(key))
			in.Parts = slices.DeleteFunc(slices.Clone(in.Parts), func(part *form.Input) bool { return !e.shows(part.Name) })
			p.Inputs, p.Open = append(p.Inputs, in), p.Open || !in.Untouched()
		}
		// A group that is all of a panel needs no heading of its own.
		if len(p.Inputs) == 1 && p.Inputs[0].Shape == load.ShapeGroup && p.Inputs[0].Notes == nil {
			p.Inputs = p.Inputs[0].Parts
		}
		panels = append(panels, p)
	}
	return panels
}

func (e *editor) shows(name string) bool { return e.visit.shows(e.Kind, name) }

// Revertible reports whether anything on the page differs from the bundled game.
func (e *editor) Revertible() bool {
	if !e.Kind.Single() || e.Unreadable != nil {
		return e.Origin() == "changed"
	}
	differs := e.ownPicture != ""
	e.form().Compare(e.bundledForm(), func(mine, _ *form.Input) { differs = differs || e.shows(mine.Name) })
	return differs
}

// Picture is the saved picture.
func (e *editor) Picture() portrait { return e.visit.portrait(e.Kind, e.ID) }

// HasOwnPicture reports whether there is an uploaded picture to remove.
func (e *editor) HasOwnPicture() bool { return e.ownPicture != "" }

// KeptPicture carries an upload through a page that was refused, since a browser
// will not fill a file field in again.
func (e *editor) KeptPicture() string { return base64.StdEncoding.EncodeToString(e.upload) }

// NameKey is the field from which a new definition's id is suggested.
func (e *editor) NameKey() string {
	for in := range e.Form.All() {
		if in.Name == "name" || in.Shape == load.ShapeID {
			return in.Name
		}
	}
	return ""
}
