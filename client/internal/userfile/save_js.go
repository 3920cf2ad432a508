package userfile

import (
	"syscall/js"
	"time"
)

// Save has the browser download a text file, and returns a sentence that says so.
func Save(name, mediaType string, text []byte) (news string, _ error) {
	return Download(name, mediaType, text), nil
}

// Download is Save, which cannot fail in a browser.
func Download(name, mediaType string, text []byte) (news string) {
	page := js.Global()
	blob := page.Get("Blob").New([]any{string(text)}, map[string]any{"type": mediaType})
	url := page.Get("URL").Call("createObjectURL", blob)
	link := page.Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { page.Get("URL").Call("revokeObjectURL", url) })
	return "Your browser is downloading " + name + "."
}
