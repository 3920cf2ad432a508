// Package dom reads an SVG file into elements, each with the CSS that applies to it.
package dom

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/wildbond/wildbond/internal/svg/plain"
)

const maxDepth = 64

// Problem is something wrong at a place in the file. Line and Column count from 1.
type Problem struct {
	Line, Column int
	Message      string
}

func (p *Problem) Error() string { return fmt.Sprintf("%d:%d: %s", p.Line, p.Column, p.Message) }

// Element is an XML element.
type Element struct {
	// Name is empty for an element of another namespace than SVG's.
	Name     string
	Parent   *Element
	Children []*Element
	// Text is what stands directly inside it.
	Text []byte
	// Style holds its attributes and the declarations that select it. A later one outranks an earlier.
	Style []Declaration
	// Weight is roughly the bytes that must be read to draw it, without its children.
	Weight int

	line, column int
	attributes   []xml.Attr
}

// Attr returns an attribute that has no namespace, trimmed, or "".
func (e *Element) Attr(name string) string {
	value, _ := e.Lookup(name)
	return value
}

// Lookup is Attr that tells an empty attribute from a missing one.
func (e *Element) Lookup(name string) (string, bool) {
	for _, a := range e.attributes {
		if a.Name.Local == name && a.Name.Space == "" {
			return strings.TrimSpace(a.Value), true
		}
	}
	return "", false
}

// Foreign returns an attribute that has a namespace, such as the "label" of "inkscape:label".
func (e *Element) Foreign(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name && a.Name.Space != "" {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

// Href returns the element's link, in either spelling.
func (e *Element) Href() string {
	if link, ok := e.Lookup("href"); ok {
		return link
	}
	return e.Foreign("href")
}

// Problem returns a problem at the element.
func (e *Element) Problem(format string, args ...any) *Problem {
	return &Problem{e.line, e.column, fmt.Sprintf(format, args...)}
}

// Document is a parsed file.
type Document struct {
	Root *Element
	// Warnings tell of CSS that was not applied.
	Warnings []Problem

	all  []*Element // in the order of the file
	byID map[string]*Element
}

// Find returns the element that a link such as "#a" leads to, or nil.
func (d *Document) Find(link string) *Element {
	id, local := strings.CutPrefix(link, "#")
	if !local {
		return nil
	}
	if unescaped, err := url.PathUnescape(id); err == nil && d.byID[id] == nil {
		id = unescaped
	}
	return d.byID[id]
}

// Parse reads decoded text whose root is <svg>.
func Parse(text string) (*Document, *Problem) {
	d := &Document{byID: map[string]*Element{}}
	if problem := d.read(xml.NewDecoder(strings.NewReader(text))); problem != nil {
		return nil, problem
	}
	d.cascade()
	return d, nil
}

func (d *Document) read(decoder *xml.Decoder) *Problem {
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	notSVG := &Problem{1, 1, "expected an XML file with one <svg> element"}
	var open *Element
	var namespace string
	for depth := 0; ; {
		line, column := decoder.InputPos()
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && d.Root == nil:
			return notSVG
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = errors.New(syntax.Msg)
			}
			line, column = decoder.InputPos()
			return &Problem{line, max(column, 1), fmt.Sprintf("this is not valid XML: %.120v", err)}
		}
		switch t := token.(type) {
		case xml.StartElement:
			e := &Element{Parent: open, line: line, column: column, attributes: t.Attr}
			switch depth++; {
			case depth > maxDepth:
				return e.Problem("elements are nested more than %d deep; ungroup some", maxDepth)
			case open != nil:
				open.Children = append(open.Children, e)
			case d.Root != nil || t.Name.Local != "svg":
				return notSVG
			default:
				d.Root, namespace = e, t.Name.Space
			}
			if t.Name.Space == namespace || t.Name.Space == plain.Namespace || t.Name.Space == "" {
				e.Name = t.Name.Local
			}
			if id := e.Attr("id"); id != "" && d.byID[id] == nil {
				d.byID[id] = e
			}
			d.all, open = append(d.all, e), e
		case xml.EndElement:
			open, depth = open.Parent, depth-1
		case xml.CharData:
			if open != nil {
				open.Text = append(open.Text, t...)
			}
		}
	}
}
