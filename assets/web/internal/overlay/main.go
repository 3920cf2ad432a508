// Command overlay prepares the -overlay with which the browser client is built:
//
//	overlay GOROOT GOMODCACHE DIR
//
// Ebitengine makes its shaders with text/template, which can call any method by
// name. The linker must then keep every exported method of every type, which is a
// tenth of the download. Those templates read only fields, so DIR/overlay.json
// names a copy of the package's executor that finds no methods.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const lookUp, noMethod = "ptr.MethodByName(fieldName)", "(reflect.Value{})"

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: overlay GOROOT GOMODCACHE DIR")
		os.Exit(2)
	}
	if err := write(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, "overlay:", err)
		os.Exit(1)
	}
}

// write leaves the overlay empty for a Go that it cannot apply to. The client is then larger, but the same.
func write(goRoot, moduleCache, dir string) error {
	original, changed := filepath.Join(goRoot, "src", "text", "template", "exec.go"), filepath.Join(dir, "exec.go.txt")
	source, err := os.ReadFile(original)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	switch {
	case strings.HasPrefix(original, filepath.Clean(moduleCache)+string(filepath.Separator)):
		fmt.Println("The browser client will be a tenth larger: Go allows no overlay on a toolchain that it downloaded itself.")
	case bytes.Count(source, []byte(lookUp)) != 1:
		fmt.Println("The browser client will be a tenth larger: this Go's text/template is not as assets/web/internal/overlay expects.")
	default:
		overlay.Replace[original] = changed
		if err := os.WriteFile(changed, bytes.Replace(source, []byte(lookUp), []byte(noMethod), 1), 0o644); err != nil {
			return err
		}
	}
	document, err := json.Marshal(overlay)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "overlay.json"), document, 0o644)
}
