package load

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

const (
	maxXMLDepth    = 64
	maxXMLElements = 500000
)

// element is an XML element with its position. Handing a library one element at
// a time gives each of its errors a line, and keeps the order of the document.
type element struct {
	name     string
	at       position
	attrs    []xml.Attr
	children []*element
	source   []byte
}

func (e *element) attr(name string) string {
	for _, a := range e.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns 0 for an attribute that is missing or no number.
func (e *element) number(name string) float64 {
	number, _ := yamlfile.ParseNumber(e.attr(name))
	return number
}

func (e *element) all(name string) []*element {
	var found []*element
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

// decode fills target from the element, or reports why it cannot.
func (r *report) decode(e *element, target any) bool {
	err := guarded(func() error { return xml.Unmarshal(e.source, target) })
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		r.errorf(e.at, "cannot read this <%s>: %s is not a value that it can have", e.name, yamlfile.Quote(number.Num))
	} else if err != nil {
		r.errorf(e.at, "cannot read this <%s>: %.120v", e.name, err)
	}
	return err == nil
}

// guarded turns a library's panic over malformed input into an error.
func guarded(call func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("it is malformed")
		}
	}()
	return call()
}

// parseXML returns the file's root, which must be named want, or reports why it cannot.
func (r *report) parseXML(f file, data []byte, want string) *element {
	text, problem := yamlfile.DecodeText(f.label, data)
	if problem != nil {
		r.add(*problem)
		return nil
	}
	p := xmlParser{file: f.label, source: []byte(text)}
	p.decoder = xml.NewDecoder(bytes.NewReader(p.source))
	// The text is UTF-8 by now, whatever it declares.
	p.decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }

	var document element
	err := p.readChildren(&document, 0)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	switch {
	case !errors.Is(err, io.EOF):
		r.errorf(p.position(), "this is not valid XML: %.120v", err)
	case len(document.children) != 1 || document.children[0].name != want:
		r.errorf(f.start(), "expected an XML file with one <%s> element", want)
	default:
		return document.children[0]
	}
	return nil
}

type xmlParser struct {
	file     string
	source   []byte
	decoder  *xml.Decoder
	elements int
}

func (p *xmlParser) position() position {
	line, column := p.decoder.InputPos()
	return position{File: p.file, Line: line, Column: max(column, 1)}
}

// readChildren reads to the end of parent, or returns io.EOF at the end of the file.
func (p *xmlParser) readChildren(parent *element, depth int) error {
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
			if p.elements++; depth >= maxXMLDepth || p.elements > maxXMLElements {
				return fmt.Errorf("the limit is %d elements, nested %d deep", maxXMLElements, maxXMLDepth)
			}
			child := &element{name: t.Name.Local, at: at, attrs: t.Attr}
			if err := p.readChildren(child, depth+1); err != nil {
				return err
			}
			child.source = p.source[start:p.decoder.InputOffset()]
			parent.children = append(parent.children, child)
		}
	}
}
