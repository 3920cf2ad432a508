package released

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/oksvg"
	"golang.org/x/net/html/charset"
)

type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

func parseSVG(data []byte) (p *Picture, err error) {
	defer func() {
		// oksvg indexes past the end of some malformed values.
		if cause := recover(); cause != nil {
			p, err = nil, fmt.Errorf("malformed SVG: %v", cause)
		}
	}()
	var root element
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = charset.NewReaderLabel
	if err := decoder.Decode(&root); err != nil {
		return nil, fmt.Errorf("neither SVG nor PNG: %w", err)
	}
	if root.XMLName.Local != "svg" {
		return nil, fmt.Errorf("the root element is <%s>, not <svg>", root.XMLName.Local)
	}
	p = &Picture{}
	shared, groups := root.split()
	for _, group := range groups {
		doc := root
		doc.Children = slices.Concat(shared, group)
		if err := p.addPart(&doc, &group[0]); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// split sorts the root's children into definitions, which every part needs, and
// parts. Neighbours that move with the body make one part.
func (e *element) split() (shared []element, groups [][]element) {
	afterBody := false
	for _, child := range e.Children {
		if name := child.XMLName.Local; name == "defs" || strings.HasSuffix(name, "Gradient") {
			shared = append(shared, child)
			continue
		}
		isBody := roleOf(child.attr("id")) == Body
		if isBody && afterBody {
			groups[len(groups)-1] = append(groups[len(groups)-1], child)
		} else {
			groups = append(groups, []element{child})
		}
		afterBody = isBody
	}
	return shared, groups
}

func (p *Picture) addPart(doc, group *element) error {
	var source bytes.Buffer
	doc.write(&source)
	icon, err := oksvg.ReadIconStream(&source, oksvg.IgnoreErrorMode)
	if err != nil {
		return err
	}
	box := icon.ViewBox
	if !(box.W >= 1 && box.H >= 1 && box.W <= 1e5 && box.H <= 1e5) {
		return errors.New("the SVG needs a viewBox, or a width and height, from 1 to 100000")
	}
	p.Size = gmath.Vec{X: box.W, Y: box.H}
	id := group.attr("id")
	part := Part{Role: roleOf(id), Back: strings.HasSuffix(id, "-back"), paths: icon.SVGPaths, origin: gmath.Vec{X: box.X, Y: box.Y}}
	if err := part.measure(p.Size); err != nil || part.Bounds.IsEmpty() {
		return err
	}
	var pivot gmath.Vec
	if _, err := fmt.Sscan(strings.ReplaceAll(group.attr("data-pivot"), ",", " "), &pivot.X, &pivot.Y); err == nil && pivot.Len() < 1e6 {
		part.Pivot = pivot.Sub(part.origin)
	} else {
		part.Pivot = guessPivot(part.Role, part.Bounds)
	}
	p.Parts = append(p.Parts, part)
	return nil
}

func (e *element) attr(name string) string {
	for _, a := range e.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

var singleScale = regexp.MustCompile(`scale\(\s*([^\s,)]+)\s*\)`)

// write spells the element out in the way that oksvg reads correctly.
func (e *element) write(out *bytes.Buffer) {
	name := e.XMLName.Local
	switch name {
	case "use", "clipPath", "mask", "pattern", "symbol", "marker", "filter", "text", "metadata":
		// oksvg would paint what is inside these, and overflows the stack on a use of itself.
		return
	}
	put := func(key, value string) {
		out.WriteString(" " + key + `="`)
		_ = xml.EscapeText(out, []byte(value)) // a Buffer never fails
		out.WriteByte('"')
	}
	out.WriteString("<" + name)
	for _, a := range e.Attrs {
		switch key := a.Name.Local; {
		case a.Name.Space != "":
		case name == "svg" && (key == "width" || key == "height") && e.attr("viewBox") != "":
		case key == "transform":
			put(key, singleScale.ReplaceAllString(a.Value, "scale($1 $1)"))
		default:
			put(key, a.Value)
		}
	}
	if rx, ry := e.attr("rx"), e.attr("ry"); rx != "" && ry == "" {
		put("ry", rx)
	} else if ry != "" && rx == "" {
		put("rx", ry)
	}
	out.WriteByte('>')
	_ = xml.EscapeText(out, []byte(e.Text))
	for i := range e.Children {
		e.Children[i].write(out)
	}
	out.WriteString("</" + name + ">")
}
