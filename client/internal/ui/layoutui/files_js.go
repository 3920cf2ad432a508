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

func (v *View) drawFiles(c kit.Canvas, col *kit.Column) {
	cells := col.Row(c.Target(26), gap).Even(2)
	if c.Button("exportFile", "Download", cells[0], kit.Ordinary) {
		v.notice = editor.Notice{Text: userfile.Download(fileName(v.share.layout), "application/yaml", v.share.layout.YAML())}
	}
	if c.Button("importFile", "Choose a file…", cells[1], kit.Ordinary) {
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

// readClipboard calls deliver later. A browser may ask the player first, and lets only a page with TLS read at all.
func readClipboard(deliver func(arrival)) {
	refused := arrival{err: errors.New("the browser does not let the game read the clipboard, so paste into the field with your keyboard")}
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get("readText").Truthy() {
		go deliver(refused)
		return
	}
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if settled.Release(); args[0].Type() == js.TypeString {
			go deliver(arrival{name: clipboardName, data: []byte(args[0].String())})
		} else {
			go deliver(refused)
		}
		return nil
	})
	clipboard.Call("readText").Call("then", settled, settled)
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
