package layoutui

import (
	"errors"
	"io/fs"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

type shareTab struct {
	// text is the share string of layout, which takes too long to make in every frame.
	layout hudlayout.Layout
	text   string
	pasted kit.Field
	// path is the desktop's, and suggested what it was last filled with.
	path      kit.Field
	suggested string
}

// arrival is a file that has been read in the background.
type arrival struct {
	name string
	data []byte
	err  error
}

func (v *View) drawSharing(c kit.Canvas, col column) {
	t := &v.share
	if layout := v.editor.Draft.Layout(); !layout.Equal(t.layout) {
		t.layout, t.text = layout, layout.ShareString()
	}
	c.Label("Give this layout to a friend", col.row(22), heading)
	row := col.row(26)
	action := cell(row, 3, 4)
	row.Max.X = action.Min.X - gap
	c.Fill(row, 7, kit.Alpha(kit.Night, 0.6))
	c.Label(t.text, kit.Inset(row, 8), small)
	if c.Button("copyString", "Copy", action, kit.Ordinary) {
		v.device.Copy(t.text)
		v.notice = editor.Notice{Text: "The share string is on the clipboard."}
	}

	col.row(2)
	c.Label("Try a friend's layout", col.row(22), heading)
	row = col.row(26)
	action = cell(row, 3, 4)
	row.Max.X = action.Min.X - gap
	t.pasted.Placeholder, t.pasted.Limit = "Paste a share string here", hudlayout.MaxImportBytes/2
	entered, filled := c.TextField("paste", row, &t.pasted), t.pasted.Text() != ""
	if button(c, "importString", "Import", action, filled) || entered && filled {
		if t.pasted.SelectAll(); v.editor.Import("the text", []byte(t.pasted.Text())) {
			t.pasted.SetText("")
			c.Blur()
		}
	}

	col.row(2)
	c.Label("As a YAML file", col.row(22), heading)
	v.drawFiles(c, &col)
	col.footnote(c, "You can also drop a file on the game. An import can be undone, and overwrites none of your layouts.")
}

// fileName returns a name for a layout's file that is safe on every system.
func fileName(layout hudlayout.Layout) string {
	words := strings.FieldsFunc(layout.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.ToLower(strings.Join(append([]string{"layout"}, words...), "-")) + ".yaml"
}

// takeFiles imports a file that has been chosen, or dropped on the window.
func (v *View) takeFiles() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { v.arrivals <- readDropped(dropped) }() // in a browser, reading waits for the page
	}
	select {
	case file := <-v.arrivals:
		v.Open()
		v.importFile(file)
	default:
	}
}

func readDropped(dropped fs.FS) arrival {
	entries, err := fs.ReadDir(dropped, ".")
	if err == nil && len(entries) != 1 {
		err = errors.New("drop one file at a time")
	}
	if err != nil {
		return arrival{err: err}
	}
	data, err := hudlayout.ReadFile(dropped, entries[0].Name())
	return arrival{entries[0].Name(), data, err}
}

func (v *View) importFile(file arrival) {
	if file.err != nil {
		v.notice = editor.Notice{Text: "Not imported: " + file.err.Error() + ".", Failed: true}
		return
	}
	v.editor.Import(file.name, file.data)
}
