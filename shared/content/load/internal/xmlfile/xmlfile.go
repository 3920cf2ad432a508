// Package xmlfile reads an XML file into elements that know their positions.
package xmlfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	maxDepth    = 64
	maxElements = 500000
)

// Element is an XML element with its position. Handing a library one element at
// a time gives each of its errors a line, and keeps the order of the document.
type Element struct {
	Name     string
	At       yamlfile.Position
	attrs    []xml.Attr
	Children []*Element
	Source   []byte
}

// Attr returns "" for an attribute that is missing.
func (e *Element) Attr(name string) string {
	for _, a := range e.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// Number returns 0 for an attribute that is missing or no number.
func (e *Element) Number(name string) float64 {
	number, _ := yamlfile.ParseNumber(e.Attr(name))
	return number
}

// All returns the children of a name.
func (e *Element) All(name string) []*Element {
	var found []*Element
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// Decode fills target from the element, or reports why it cannot.
func (e *Element) Decode(r *source.Report, target any) bool {
	err := Guarded(func() error { return xml.Unmarshal(e.Source, target) })
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		r.Errorf(e.At, "cannot read this <%s>: %s is not a value that it can have", e.Name, yamlfile.Quote(number.Num))
	} else if err != nil {
		r.Errorf(e.At, "cannot read this <%s>: %.120v", e.Name, err)
	}
	return err == nil
}

// Guarded turns a library's panic over malformed input into an error.
func Guarded(call func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("it is malformed")
		}
	}()
	return call()
}

// Parse returns the file's root, which must be named want, or reports why it cannot.
func Parse(r *source.Report, f source.File, data []byte, want string) *Element {
	text, problem := yamlfile.DecodeText(f.Label, data)
	if problem != nil {
		r.Add(*problem)
		return nil
	}
	p := parser{file: f.Label, source: []byte(text)}
	p.decoder = xml.NewDecoder(bytes.NewReader(p.source))
	// The text is UTF-8 by now, whatever it declares.
	p.decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }

	var document Element
	err := p.readChildren(&document, 0)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	switch {
	case !errors.Is(err, io.EOF):
		r.Errorf(p.position(), "this is not valid XML: %.120v", err)
	case len(document.Children) != 1 || document.Children[0].Name != want:
		r.Errorf(f.Start(), "expected an XML file with one <%s> element", want)
	default:
		return document.Children[0]
	}
	return nil
}

type parser struct {
	file     string
	source   []byte
	decoder  *xml.Decoder
	elements int
}

func (p *parser) position() yamlfile.Position {
	line, column := p.decoder.InputPos()
	return yamlfile.Position{File: p.file, Line: line, Column: max(column, 1)}
}

// readChildren reads to the end of parent, or returns io.EOF at the end of the file.
func (p *parser) readChildren(parent *Element, depth int) error {
	for {
		at, start := p.position(), p.decoder.InputOffset()
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.EndElement:
			return nil
		case xml.StartElement:
			if p.elements++; depth >= maxDepth || p.elements > maxElements {
				return fmt.Errorf("the limit is %d elements, nested %d deep", maxElements, maxDepth)
			}
			child := &Element{Name: t.Name.Local, At: at, attrs: t.Attr}
			if err := p.readChildren(child, depth+1); err != nil {
				return err
			}
			child.Source = p.source[start:p.decoder.InputOffset()]
			parent.Children = append(parent.Children, child)
		}
	}
}
