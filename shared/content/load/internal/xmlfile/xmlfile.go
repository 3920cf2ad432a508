// Package xmlfile reads an XML file into elements that know their positions.
package xmlfile

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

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
	Children []*Element
	// attrs holds names and values, each ended by a NUL, which no XML has. A
	// map can have half a million elements, and this takes a quarter of the memory.
	attrs string
	// source is the element's text, in which its content runs from open to shut.
	source     string
	open, shut int32
}

// New returns an element for a reader of another format to fill. Decode cannot read it.
func New(name string, at yamlfile.Position, inner string) *Element {
	return &Element{Name: name, At: at, source: inner, shut: int32(len(inner))}
}

// SetAttr adds an attribute that the element does not have yet.
func (e *Element) SetAttr(name, value string) {
	e.attrs += strings.ReplaceAll(name, "\x00", "") + "\x00" + strings.ReplaceAll(value, "\x00", "") + "\x00"
}

// First returns the first child of a name, or nil.
func (e *Element) First(name string) *Element {
	for _, child := range e.Children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// Attr returns "" for an attribute that is missing.
func (e *Element) Attr(name string) string {
	for rest := e.attrs; rest != ""; {
		var key, value string
		key, rest, _ = strings.Cut(rest, "\x00")
		if value, rest, _ = strings.Cut(rest, "\x00"); key == name {
			return value
		}
	}
	return ""
}

// Inner returns what stands between the element's tags, as it is written.
func (e *Element) Inner() string { return e.source[e.open:e.shut] }

// Number returns 0 for an attribute that is missing or no number.
func (e *Element) Number(name string) float64 {
	text := e.Attr(name)
	if text == "" {
		return 0
	}
	number, _ := yamlfile.ParseNumber(text)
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
	err := Guarded(func() error { return xml.NewDecoder(strings.NewReader(e.source)).Decode(target) })
	return e.Check(r, err)
}

// Check reports an error in reading the element, and returns whether there was none.
func (e *Element) Check(r *source.Report, err error) bool {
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
	p := parser{file: f.Label, source: text, in: strings.NewReader(text)}
	p.decoder = xml.NewDecoder(p.in)
	// The text is UTF-8 by now, whatever it declares.
	p.decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }

	var document Element
	err := p.readChildren(&document, 0, 0)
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
	source   string
	scratch  []byte
	decoder  *xml.Decoder
	elements int
	// in is the decoder's input, and skippedBytes and skippedLines what it has not seen of that.
	in           *strings.Reader
	skippedBytes int64
	skippedLines int
}

func (p *parser) offset() int64 { return p.decoder.InputOffset() + p.skippedBytes }

// skipNumbers passes over the whole lines of numbers that follow a start tag. They
// are most of a map, and the decoder would copy them byte by byte.
func (p *parser) skipNumbers() {
	if strings.HasSuffix(p.source[:p.offset()], "/>") {
		return
	}
	rest := p.source[p.offset():]
	numbers := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789, \n"))]
	// The decoder reads the last line end itself, to count columns from there.
	lines := numbers[:max(strings.LastIndexByte(numbers, '\n'), 0)]
	p.skippedBytes, p.skippedLines = p.skippedBytes+int64(len(lines)), p.skippedLines+strings.Count(lines, "\n")
	p.in.Reset(rest[len(lines):])
}

func (p *parser) position() yamlfile.Position {
	line, column := p.decoder.InputPos()
	return yamlfile.Position{File: p.file, Line: line + p.skippedLines, Column: max(column, 1)}
}

// readChildren reads to the end of parent, or returns io.EOF at the end of the file.
// parent starts at the offset from.
func (p *parser) readChildren(parent *Element, from int64, depth int) error {
	parent.open = int32(p.offset() - from)
	if parent.Name == "data" {
		p.skipNumbers()
	}
	for {
		at, start := p.position(), p.offset()
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.EndElement:
			parent.source, parent.shut = p.source[from:p.offset()], int32(start-from)
			return nil
		case xml.StartElement:
			if p.elements++; depth >= maxDepth || p.elements > maxElements {
				return fmt.Errorf("the limit is %d elements, nested %d deep", maxElements, maxDepth)
			}
			child := &Element{Name: t.Name.Local, At: at, attrs: p.pack(t.Attr)}
			if err := p.readChildren(child, start, depth+1); err != nil {
				return err
			}
			parent.Children = append(parent.Children, child)
		}
	}
}

func (p *parser) pack(attrs []xml.Attr) string {
	p.scratch = p.scratch[:0]
	for _, a := range attrs {
		p.scratch = append(append(p.scratch, a.Name.Local...), 0)
		p.scratch = append(append(p.scratch, a.Value...), 0)
	}
	return string(p.scratch)
}
