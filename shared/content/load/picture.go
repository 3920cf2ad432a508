package load

import (
	"bytes"
	"image/png"
	"regexp"

	"github.com/srwiley/oksvg"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	maxSVGBytes    = 1 << 20
	maxPNGBytes    = 32 << 20
	maxPictureSide = 4096
)

// picture checks the picture in a slot and adds it to the catalog. It returns ""
// if there is none, or it is broken.
func (l *loading) picture(slot string) content.Hash {
	if hash, seen := l.pictures[slot]; seen {
		return hash
	}
	f, ok := l.top(slot)
	if !ok {
		return ""
	}
	read := (*report).readSVG
	if _, ext := splitExt(f.path); ext == ".png" {
		read = (*report).readPNG
	}
	var hash content.Hash
	if data := recall(l, l.memo.pictures, f, read); data != nil {
		hash = content.HashOf(data)
		l.catalog.Files[hash] = data
	}
	l.pictures[slot] = hash
	return hash
}

func (r *report) readPNG(f file) []byte {
	data, ok := r.read(f, maxPNGBytes)
	if !ok {
		return nil
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		if !r.checkPictureSize(f, float64(size.Width), float64(size.Height)) {
			return nil
		}
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		r.errorf(f.start(), "this is not a whole PNG picture (%v); export it again as PNG", err)
		return nil
	}
	return data
}

func (r *report) checkPictureSize(f file, width, height float64) bool {
	fits := width <= maxPictureSide && height <= maxPictureSide
	if !fits {
		r.errorf(f.start(), "the picture is %g × %g px; the limit is %d a side", width, height, maxPictureSide)
	}
	return fits
}

var xmlDeclaration = regexp.MustCompile(`^<\?xml[^>]*\?>`)

func (r *report) readSVG(f file) []byte {
	data, ok := r.read(f, maxSVGBytes)
	if !ok {
		return nil
	}
	root := r.parseXML(f, data, "svg")
	if root == nil || !r.checkSVGElements(root) {
		return nil
	}
	// Clients read only UTF-8, so they get UTF-16 converted, without the line that declares it.
	if bytes.IndexByte(data, 0) >= 0 {
		text, _ := yamlfile.DecodeText(f.label, data)
		data = []byte(xmlDeclaration.ReplaceAllString(text, ""))
	}
	var icon *oksvg.SvgIcon
	err := guarded(func() (err error) {
		icon, err = oksvg.ReadIconStream(bytes.NewReader(data), oksvg.IgnoreErrorMode)
		return err
	})
	switch {
	case err != nil:
		r.errorf(root.at, "the game cannot draw this SVG (%.120v); use plain shapes and colours, or export it as PNG", err)
	case !(icon.ViewBox.W > 0 && icon.ViewBox.H > 0):
		r.errorf(root.at, `the SVG has no size; give it a viewBox, such as "0 0 64 64"`)
	case r.checkPictureSize(f, icon.ViewBox.W, icon.ViewBox.H):
		return data
	}
	return nil
}

func (r *report) checkSVGElements(e *element) bool {
	switch e.name {
	case "use":
		// One that names itself overflows the SVG library's stack, which no program survives.
		r.errorf(e.at, "the game cannot draw <use>; unlink the clones, or export the picture as PNG")
		return false
	case "text", "image", "filter", "mask", "clipPath", "pattern":
		r.warnf(e.at, "the game does not draw <%s>; use plain shapes, or export the picture as PNG", e.name)
	}
	for _, child := range e.children {
		if !r.checkSVGElements(child) {
			return false
		}
	}
	return true
}
