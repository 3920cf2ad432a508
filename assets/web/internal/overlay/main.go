// Command overlay prepares the -overlay with which the browser client is built:
//
//	overlay GOROOT GOMODCACHE DIR
//
// DIR/overlay.json names copies of some files of the standard library, changed so
// that the linker can drop code which Ebitengine refers to and a browser never runs.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// edit replaces a text that stands once in a file under GOROOT/src.
type edit struct{ file, old, new string }

// cutShort ends a function at once. The compiler drops the rest of it.
func cutShort(file, signature, statement string) edit {
	return edit{file, signature + " {\n", signature + " {\n" + statement + "\n"}
}

const leftOut = ` is left out of the browser client; see assets/web/internal/overlay")`

var edits = []edit{
	// Shaders are made with text/template, which can call any method by name. The linker must then keep
	// every exported method of every type, a tenth of the download. Those templates read only fields.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// A debugging aid looks for Ebitengine's source on the disk, and another writes textures to an archive there.
	cutShort("go/build/build.go", "func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error)",
		`return &Package{}, errors.New("go/build`+leftOut),
	cutShort("archive/zip/writer.go", "func NewWriter(w io.Writer) *Writer", `panic("archive/zip`+leftOut),
	// Shaders that measure in texels are rewritten. Ebitengine's own say "//kage:unit pixels", and so must any of ours.
	cutShort("go/printer/printer.go", "func Fprint(output io.Writer, fset *token.FileSet, node any) error", `return fmt.Errorf("go/printer`+leftOut),
	// A font can have glyphs in SVG. The game's own have none, and the page draws all other text.
	cutShort("encoding/xml/xml.go", "func NewDecoder(r io.Reader) *Decoder", `panic("encoding/xml`+leftOut),
	// The same goes for glyphs in JPEG. The game's pictures are SVG or PNG.
	cutShort("image/jpeg/reader.go", "func (d *decoder) decode(r io.Reader, configOnly bool) (image.Image, error)", `return nil, UnsupportedError("JPEG`+leftOut),
}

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

// write leaves out the edits that do not apply to this Go. The client is then larger, but the same.
func write(goRoot, moduleCache, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for _, e := range edits {
		original, changed := filepath.Join(goRoot, "src", e.file), filepath.Join(dir, strings.ReplaceAll(e.file, "/", "_")+".txt")
		if strings.HasPrefix(original, filepath.Clean(moduleCache)+string(filepath.Separator)) {
			fmt.Println("The browser client will be a seventh larger: Go allows no overlay on a toolchain that it downloaded itself.")
			break
		}
		source, err := os.ReadFile(original)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if bytes.Count(source, []byte(e.old)) != 1 {
			fmt.Printf("The browser client will be larger: this Go's %s is not as assets/web/internal/overlay expects.\n", e.file)
			continue
		}
		overlay.Replace[original] = changed
		if err := os.WriteFile(changed, bytes.Replace(source, []byte(e.old), []byte(e.new), 1), 0o644); err != nil {
			return err
		}
	}
	document, err := json.Marshal(overlay)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "overlay.json"), document, 0o644)
}
