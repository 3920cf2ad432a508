package tiledjson

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// adopt adds a child, inside the element that XML has for the list that it is in.
func adopt(parent *xmlfile.Element, key string, child *xmlfile.Element) {
	if key == "properties" || key == "animation" || key == "polygon" || key == "polyline" {
		parent = childOf(parent, key, "")
	}
	parent.Children = append(parent.Children, child)
}

// childOf returns the child of a name, which it adds if there is none.
func childOf(parent *xmlfile.Element, name, inner string) *xmlfile.Element {
	if parent.First(name) == nil {
		parent.Children = append(parent.Children, xmlfile.New(name, parent.At, inner))
	}
	return parent.First(name)
}

// reshape moves what the two formats keep in different places, once an object has been read.
func reshape(e *xmlfile.Element) *xmlfile.Element {
	if source := e.Attr("image"); source != "" {
		image := childOf(e, "image", "")
		image.SetAttr("source", source)
		image.SetAttr("width", e.Attr("imagewidth"))
		image.SetAttr("height", e.Attr("imageheight"))
		image.SetAttr("trans", e.Attr("transparentcolor"))
	}
	switch e.Name {
	case "layer":
		if e.Name = e.Attr("type"); e.Name == "tilelayer" {
			e.Name = "layer"
			gatherTiles(e)
		}
	case "chunk":
		if data := e.First("data"); data != nil {
			chunk := xmlfile.New(e.Name, e.At, data.Inner())
			for _, name := range []string{"x", "y", "width", "height"} {
				chunk.SetAttr(name, e.Attr(name))
			}
			return chunk
		}
	case "object":
		reshapeObject(e)
	}
	return e
}

func gatherTiles(layer *xmlfile.Element) {
	chunks := layer.All("chunk")
	if layer.First("data") == nil && layer.Attr("startx") == "" && chunks == nil {
		return
	}
	layer.Children = slices.DeleteFunc(layer.Children, func(e *xmlfile.Element) bool { return e.Name == "chunk" })
	data := childOf(layer, "data", "")
	data.Children = chunks
	data.SetAttr("encoding", cmp.Or(layer.Attr("encoding"), "csv"))
	data.SetAttr("compression", layer.Attr("compression"))
}

func reshapeObject(e *xmlfile.Element) {
	for _, shape := range e.Children {
		if shape.Name == "polygon" || shape.Name == "polyline" {
			var points []string
			for _, p := range shape.Children {
				points = append(points, p.Attr("x")+","+p.Attr("y"))
			}
			shape.SetAttr("points", strings.Join(points, " "))
		}
	}
	for _, shape := range []string{"ellipse", "point", "capsule"} {
		if e.Attr(shape) == "true" {
			childOf(e, shape, "")
		}
	}
}
