package layoutui

import (
	"errors"
	"fmt"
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

// arrival is a file, or the clipboard, that has been read in the background.
type arrival struct {
	name string
	data []byte
	err  error
}

const clipboardName = "the clipboard"

func (v *View) drawSharing(c kit.Canvas, col *kit.Column) {
	const actionWidth = 66
	t := &v.share
	if layout := v.editor.Draft.Layout(); !layout.Equal(t.layout) {
		t.layout, t.text = layout, layout.ShareString()
	}
	c.Label("Give this layout to a friend", col.Next(22), heading)
	row := col.Row(c.Target(26), gap)
	if c.Button("copyString", "Copy", row.Last(actionWidth), kit.Ordinary) {
		v.device.Copy(t.text)
		v.notice = editor.Notice{Text: "The share string is on the clipboard."}
	}
	c.Fill(row.Rest(), 7, kit.Alpha(kit.Night, 0.6))
	c.Label(fmt.Sprintf("%.10s… (%d characters)", t.text, len(t.text)), kit.Pad(row.Rest(), 8, 0), small)

	col.Skip(8)
	c.Label("Try a friend's layout", col.Next(22), heading)
	row = col.Row(c.Target(26), gap)
	action := row.Last(actionWidth)
	t.pasted.Placeholder, t.pasted.Limit = "A share string", hudlayout.MaxImportBytes/2
	switch entered := c.TextField("paste", row.Rest(), &t.pasted); {
	case t.pasted.Text() == "":
		if c.Button("pasteString", "Paste", action, kit.Ordinary) {
			v.readClipboard(func(text arrival) { v.arrivals <- text })
		}
	case c.Button("importString", "Import", action, kit.Ordinary) || entered:
		if t.pasted.SelectAll(); v.editor.Import("the text", []byte(t.pasted.Text())) {
			t.pasted.SetText("")
			c.Blur()
		}
	}

	col.Skip(8)
	c.Label("As a YAML file", col.Next(22), heading)
	v.drawFiles(c, col)
	v.footnote(c, col, c.ByDevice("You can also drop a file on the game. ", "", "")+"An import can be undone, and overwrites none of your layouts.")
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
