package layoutui

import (
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// dialog is a question. Cancel is always an answer, besides those listed.
type dialog struct {
	title, text string
	answers     []answer
	// name is nil unless a name is asked for, which check then finds fault with.
	name    *kit.Field
	check   func(string) error
	focused bool
}

type answer struct {
	label string
	do    func()
}

// control names the answer's button.
func (a answer) control() string { return strings.ToLower(strings.ReplaceAll(a.label, " ", "")) }

func (v *View) confirm(title, text, verb string, do func()) {
	v.dialog = &dialog{title: title, text: text, answers: []answer{{verb, do}}}
}

// leaveDraft does something that would lose unsaved changes, once the player has said what to do with them.
func (v *View) leaveDraft(then func()) {
	if !v.editor.Dirty() {
		then()
		return
	}
	v.dialog = &dialog{
		title: "Save your changes?", text: fmt.Sprintf("%q has changes that are not saved.", v.editor.Draft.Layout().Name),
		answers: []answer{
			{"Discard", func() { v.editor.Discard(); then() }},
			{"Save", func() { v.save(then) }},
		},
	}
}

// save stores the draft, and once that has worked does then, which may be nil. It asks before it loses a newer save.
func (v *View) save(then func()) {
	saving := func(how func()) func() { return func() { how(); v.afterSave = then } }
	if !v.editor.Stale() {
		saving(v.editor.Save)()
		return
	}
	name := v.editor.Draft.Layout().Name
	v.dialog = &dialog{
		title: "Replace the saved layout?",
		text: fmt.Sprintf("%q may have been saved on another device since you began these changes. To keep both, yours are saved as %q.",
			name, v.editor.FreeName(name)),
		answers: []answer{{"Replace", saving(v.editor.Overwrite)}, {"Keep both", saving(v.editor.Save)}},
	}
}

// askName asks for a name that no layout has, except the one being renamed.
func (v *View) askName(title, suggestion, renamed string, do func(name string)) {
	field := &kit.Field{Limit: hudlayout.MaxNameLength, Placeholder: "Name"}
	field.SetText(suggestion)
	field.SelectAll()
	v.dialog = &dialog{title: title, name: field, answers: []answer{{"Save", func() { do(field.Text()) }}}, check: func(name string) error {
		if renamed != "" && hudlayout.NameKey(name) == hudlayout.NameKey(renamed) {
			return nil
		}
		return v.editor.CheckName(name)
	}}
}

func (v *View) drawDialog(c kit.Canvas) {
	const width, margin, buttonHeight = 360, 16, 30
	d, style := v.dialog, kit.Style{}
	c = c.Named("dialog")
	c.Modal()
	bodyHeight := c.ParagraphHeight(d.text, width-2*margin, style)
	if d.name != nil {
		bodyHeight = 30 + gap + 2*small.LineHeight()
	}
	frame := kit.Box(0, 0, width, 2*margin+24+bodyHeight+buttonHeight+3*gap)
	c = c.At(c.Size().Sub(frame.Max).Mulf(0.5), 1)
	c.Fill(frame, 10, kit.Slate)
	c.Panel("panel", frame)
	col := column{kit.Inset(frame, margin)}
	c.Label(d.title, col.row(24), kit.Style{Size: 17, Bold: true})

	last, entered, main := len(d.answers)-1, false, kit.Main
	if body := (column{col.row(bodyHeight + gap)}); d.name == nil {
		body.paragraph(c, d.text, style)
	} else {
		entered = c.TextField("name", body.row(30), d.name)
		if err := d.check(d.name.Text()); err != nil {
			body.paragraph(c, hud.Capitalised(err.Error())+".", kit.Style{Size: kit.SmallSize, Color: kit.Danger})
			entered, main = false, kit.Disabled
		}
	}
	row, closing := col.row(buttonHeight), func() { v.dialog = nil; c.Blur() }
	if c.Button("cancel", "Cancel", cell(row, 0, last+2), kit.Ordinary) || d.focused && c.Struck("Escape") {
		closing()
		return
	}
	for i, a := range d.answers {
		emphasis := kit.Ordinary
		if i == last {
			emphasis = main
		}
		if c.Button(a.control(), a.label, cell(row, i+1, last+2), emphasis) || entered {
			closing()
			a.do()
			return
		}
	}
	if !d.focused {
		// Enter never destroys anything by itself.
		switch d.focused = true; {
		case d.name != nil:
			c.Focus("name")
		case last > 0:
			c.Focus(d.answers[last].control())
		default:
			c.Focus("cancel")
		}
	}
}
