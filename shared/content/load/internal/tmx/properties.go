package tmx

import (
	"image/color"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// properties are <property> elements. Of two with one name, the later counts.
type properties []*xmlfile.Element

// propertiesOf returns those of each element in turn. An element may be nil.
func propertiesOf(elements ...*xmlfile.Element) (all properties) {
	for _, e := range elements {
		if e != nil {
			for _, list := range e.All("properties") {
				all = append(all, list.All("property")...)
			}
		}
	}
	return all
}

// find returns the property of a name, in whatever letter case, or nil.
func (all properties) find(name string) *xmlfile.Element {
	for _, p := range slices.Backward(all) {
		if suggest.Fold(p.Attr("name")) == suggest.Fold(name) {
			return p
		}
	}
	return nil
}

// warnOfUnknown reports the properties that are none of keys. They may be another tool's.
func (r *mapReader) warnOfUnknown(all properties, keys []string) {
	for _, p := range all {
		name := p.Attr("name")
		if name == "" {
			r.Warnf(p.At, "these properties are in a form from before Tiled 1.2; save the file again in a later one")
		} else if !slices.ContainsFunc(keys, func(key string) bool { return suggest.Fold(key) == suggest.Fold(name) }) {
			r.Warnf(p.At, "the game does not use the property %s%s", yamlfile.Quote(name), yamlfile.Hint(name, keys))
		}
	}
}

func keysOf[T any]() []string { return yamlfile.Keys(reflect.TypeFor[T]()) }

// bindProperties reads custom properties as if they were keys, and warns of the others.
func (r *mapReader) bindProperties(all properties, target any, common ...string) *yamlfile.Binding {
	r.warnOfUnknown(all, yamlfile.Keys(reflect.TypeOf(target).Elem()))
	return r.bindKnown(all, target, common...)
}

// bindKnown reads the properties that target has. A wrong value is an error, but for
// the common names, which other tools give their own meanings.
func (r *mapReader) bindKnown(all properties, target any, common ...string) *yamlfile.Binding {
	mapping := &yamlfile.Node{Kind: yamlfile.Mapping, At: r.root.At}
	foreign := map[position]bool{}
	for _, key := range yamlfile.Keys(reflect.TypeOf(target).Elem()) {
		if p := all.find(key); p != nil {
			if text, written := r.valueOf(p, key); written {
				value := &yamlfile.Node{Kind: yamlfile.Scalar, At: p.At, Text: text}
				mapping.Entries = append(mapping.Entries, yamlfile.Entry{Key: key, At: p.At, Value: value})
				foreign[p.At] = slices.Contains(common, key)
			}
		}
	}
	binding := r.Binder.Bind(mapping, target)
	for _, p := range binding.Problems {
		r.problem("", p.At, foreign[p.At], "%s", p.Message)
	}
	return binding
}

func (r *mapReader) valueOf(p *xmlfile.Element, key string) (text string, written bool) {
	// Only a value of several lines stands between the tags.
	if text = p.Attr("value"); text == "" && p.Inner() != "" && !p.Decode(r.Report, &text) {
		return "", false
	}
	switch {
	case p.Attr("type") == "color" && len(text) == len("#aarrggbb"):
		return text[len("#aa"):], true
	case key == "obstacle" && text == "true":
		return "tall", true
	}
	return text, key != "obstacle" || text != "false"
}

// parseColor reads a colour of Tiled's own: rrggbb or aarrggbb, with or without a #.
func parseColor(text string) (c color.NRGBA, ok bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == len("rrggbb") {
		digits = "ff" + digits
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	return color.NRGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: uint8(n >> 24)}, err == nil && len(digits) == len("aarrggbb")
}

// colorOf reads an attribute that may be missing.
func (r *mapReader) colorOf(e *xmlfile.Element, attr string) (color.NRGBA, bool) {
	c, ok := parseColor(e.Attr(attr))
	if !ok && e.Attr(attr) != "" {
		r.Warnf(e.At, "%s is not a colour, so %s is not used", yamlfile.Quote(e.Attr(attr)), attr)
	}
	return c, ok
}
