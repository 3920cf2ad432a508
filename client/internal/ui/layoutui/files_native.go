//go:build !js

package layoutui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

func (v *View) drawFiles(c kit.Canvas, col *kit.Column) {
	t := &v.share
	if name := fileName(t.layout); t.path.Text() == t.suggested && filepath.Base(t.suggested) != name {
		t.suggested = filepath.Join(defaultFolder(), name)
		t.path.SetText(t.suggested)
	}
	c.TextField("path", col.Next(c.Target(24)), &t.path)
	cells, path := col.Row(c.Target(26), gap).Even(2), expanded(t.path.Text())
	if button(c, "exportFile", "Export", cells[0], path != "") {
		v.export(path, os.O_EXCL)
	}
	if button(c, "importFile", "Import", cells[1], path != "") {
		data, err := hudlayout.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
		v.importFile(arrival{filepath.Base(path), data, err})
	}
}

func (v *View) export(path string, ifExists int) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|ifExists, 0o644)
	if errors.Is(err, fs.ErrExist) {
		v.confirm("Replace the file?", path+" exists already.", "Replace", func() { v.export(path, os.O_TRUNC) })
		return
	}
	if err == nil {
		_, err = file.Write(v.share.layout.YAML())
		err = errors.Join(err, file.Close())
	}
	if v.notice = (editor.Notice{Text: "Exported to " + path}); err != nil {
		v.notice = editor.Notice{Text: "Not exported: " + err.Error() + ".", Failed: true}
	}
}

// readClipboard calls deliver later, since on Linux the clipboard is another program.
func readClipboard(deliver func(arrival)) {
	go func() {
		text, err := clipboard.ReadAll()
		deliver(arrival{clipboardName, []byte(text), err})
	}()
}

func defaultFolder() string {
	if info, err := os.Stat(expanded("~/Downloads")); err == nil && info.IsDir() {
		return filepath.Join("~", "Downloads")
	}
	return "~"
}

// expanded undoes the quotes that file managers copy a path with, and knows ~.
func expanded(path string) string {
	path = strings.Trim(strings.TrimSpace(path), `"'`)
	if home, err := os.UserHomeDir(); err == nil && len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		return filepath.Join(home, path[2:])
	}
	return path
}
