package layoutui

import (
	"errors"
	"syscall/js"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/userfile"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

const pickerID = "wildbond-layout-file"

func (v *View) drawFiles(c kit.Canvas, col *column) {
	row := col.row(26)
	if c.Button("exportFile", "Download", cell(row, 0, 2), kit.Ordinary) {
		v.notice = editor.Notice{Text: userfile.Download(fileName(v.share.layout), "application/yaml", v.share.layout.YAML())}
	}
	if c.Button("importFile", "Choose a file…", cell(row, 1, 2), kit.Ordinary) {
		v.pickFile()
	}
}

// pickFile opens the browser's file picker, which Safari allows only for an element in the page.
func (v *View) pickFile() {
	document := js.Global().Get("document")
	if old := document.Call("getElementById", pickerID); old.Truthy() {
		old.Call("remove")
	}
	picker := document.Call("createElement", "input")
	picker.Set("id", pickerID)
	picker.Set("type", "file")
	picker.Set("accept", ".yaml,.yml,.txt")
	picker.Set("hidden", true)
	picker.Set("onchange", once(func() {
		if file := picker.Get("files").Index(0); file.Truthy() {
			v.readPicked(file)
		}
	}))
	document.Get("body").Call("appendChild", picker)
	picker.Call("click")
}

func (v *View) readPicked(file js.Value) {
	name, reader := file.Get("name").String(), js.Global().Get("FileReader").New()
	reader.Set("onloadend", once(func() {
		if failure := reader.Get("error"); failure.Truthy() {
			v.arrivals <- arrival{err: errors.New(failure.Get("message").String())}
			return
		}
		bytes := js.Global().Get("Uint8Array").New(reader.Get("result"))
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		v.arrivals <- arrival{name: name, data: data}
	}))
	// One byte more than Import takes is enough for it to refuse.
	reader.Call("readAsArrayBuffer", file.Call("slice", 0, hudlayout.MaxImportBytes+1))
}

// once returns a handler for one event, which may block.
func once(handle func()) (f js.Func) {
	f = js.FuncOf(func(js.Value, []js.Value) any {
		f.Release()
		go handle()
		return nil
	})
	return f
}
