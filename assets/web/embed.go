// Package web holds the page that runs the browser client.
package web

import (
	"embed"
	"io/fs"
)

//go:embed static
var static embed.FS

// Files returns the page's files. index.html is an html/template. The client
// itself, build/wildbond.wasm.gz and .br with build/wasm_exec.js, is there only in a
// program built after `make web`.
func Files() fs.FS {
	files, err := fs.Sub(static, "static")
	if err != nil {
		panic(err) // fs.Sub fails only for a malformed name
	}
	return files
}
