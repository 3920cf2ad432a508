package artfile

import (
	"bytes"
	"regexp"

	"github.com/srwiley/oksvg"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

var xmlDeclaration = regexp.MustCompile(`^<\?xml[^>]*\?>`)

func readSVG(r *source.Report, f source.File) []byte {
	data, ok := r.Read(f, maxSVGBytes)
	if !ok {
		return nil
	}
	root := xmlfile.Parse(r, f, data, "svg")
	if root == nil || !checkSVGElements(r, root) {
		return nil
	}
	// Clients read only UTF-8, so they get UTF-16 converted, without the line that declares it.
	if bytes.IndexByte(data, 0) >= 0 {
		text, _ := yamlfile.DecodeText(f.Label, data)
		data = []byte(xmlDeclaration.ReplaceAllString(text, ""))
	}
	var icon *oksvg.SvgIcon
	err := xmlfile.Guarded(func() (err error) {
		icon, err = oksvg.ReadIconStream(bytes.NewReader(data), oksvg.IgnoreErrorMode)
		return err
	})
	switch {
	case err != nil:
		r.Errorf(root.At, "the game cannot draw this SVG (%.120v); use plain shapes and colours, or export it as PNG", err)
	case !(icon.ViewBox.W > 0 && icon.ViewBox.H > 0):
		r.Errorf(root.At, `the SVG has no size; give it a viewBox, such as "0 0 64 64"`)
	case checkPictureSize(r, f, icon.ViewBox.W, icon.ViewBox.H):
		return data
	}
	return nil
}

func checkSVGElements(r *source.Report, e *xmlfile.Element) bool {
	switch e.Name {
	case "use":
		// One that names itself overflows the SVG library's stack, which no program survives.
		r.Errorf(e.At, "the game cannot draw <use>; unlink the clones, or export the picture as PNG")
		return false
	case "text", "image", "filter", "mask", "clipPath", "pattern":
		r.Warnf(e.At, "the game does not draw <%s>; use plain shapes, or export the picture as PNG", e.Name)
	}
	for _, child := range e.Children {
		if !checkSVGElements(r, child) {
			return false
		}
	}
	return true
}
