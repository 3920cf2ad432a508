package layoutui

import (
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/client/internal/phrase"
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
	scroll  kit.Scroll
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
	d := v.dialog
	c = c.Named("dialog")
	c.Modal()
	var chosen *answer
	c.Dialog(368, 2*gap, &d.scroll, func(c kit.Canvas, col *kit.Column) { chosen = d.draw(c, col) })
	if chosen != nil || d.focused && c.Struck("Escape") {
		v.dialog = nil
		c.UseUpStrokes()
		if c.Blur(); chosen != nil {
			chosen.do()
		}
		return
	}
	if !d.focused {
		// Enter never destroys anything by itself.
		switch d.focused = true; {
		case d.name != nil:
			c.Focus("name")
			c.OfferPadKeyboard()
		case len(d.answers) > 1:
			c.Focus(d.answers[len(d.answers)-1].control())
		default:
			c.Focus("cancel")
		}
	}
}

// draw returns the answer that was given, if any.
func (d *dialog) draw(c kit.Canvas, col *kit.Column) (chosen *answer) {
	c.Text(col, d.title, kit.Style{Size: 17, Bold: true})
	c.Text(col, d.text, kit.Style{})
	entered, main := false, kit.Main
	if d.name != nil {
		entered = c.TextField("name", col.Next(c.Target(30)), d.name)
		// The room is kept, so that the buttons stay put while the player types.
		fault := kit.NewColumn(col.Next(2*small.LineHeight()), 0)
		if err := d.check(d.name.Text()); err != nil {
			c.Text(fault, phrase.Capitalised(err.Error())+".", kit.Style{Size: kit.SmallSize, Color: kit.Danger})
			entered, main = false, kit.Disabled
		}
	}
	answers := append([]answer{{"Cancel", func() {}}}, d.answers...)
	for i, cell := range col.Row(c.Target(30), gap).Even(len(answers)) {
		emphasis, isLast := kit.Ordinary, i == len(answers)-1
		if isLast {
			emphasis = main
		}
		if c.Button(answers[i].control(), answers[i].label, cell, emphasis) || entered && isLast {
			chosen = &answers[i]
		}
	}
	return chosen
}
