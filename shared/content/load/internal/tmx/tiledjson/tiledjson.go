// Package tiledjson reads Tiled's JSON files into the elements that its XML files have.
package tiledjson

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

const (
	maxDepth    = 64
	maxElements = 500000
	maxKeys     = 100
)

// elementOf names the element for each object that stands under a key, alone or in a list.
var elementOf = map[string]string{
	"layers": "layer", "tilesets": "tileset", "tileset": "tileset", "tiles": "tile", "chunks": "chunk",
	"objects": "object", "object": "object", "objectgroup": "objectgroup", "properties": "property",
	"animation": "frame", "tileoffset": "tileoffset", "text": "text", "polygon": "point", "polyline": "point",
}

// Parse returns the file's root, which must be a want, or reports why it cannot.
func Parse(r *source.Report, f source.File, data []byte, want string) *xmlfile.Element {
	text, problem := yamlfile.DecodeText(f.Label, data)
	if problem != nil {
		r.Add(*problem)
		return nil
	}
	p := &parser{text: text, decoder: json.NewDecoder(strings.NewReader(text)), at: f.Start()}
	p.decoder.UseNumber()
	root, err := p.document(want)
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	switch {
	case err != nil:
		r.Errorf(p.position(), "this is not valid JSON: %.120v", err)
	case root == nil || cmp.Or(root.Attr("type"), want) != want:
		r.Errorf(f.Start(), "expected a %s as Tiled saves it in JSON", want)
	default:
		return root
	}
	return nil
}

type parser struct {
	text     string
	decoder  *json.Decoder
	elements int
	// at is the position of the byte at counted.
	at      yamlfile.Position
	counted int
}

func (p *parser) position() yamlfile.Position {
	to := max(int(p.decoder.InputOffset())-1, p.counted)
	passed := p.text[p.counted:to]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		p.at.Line, p.at.Column = p.at.Line+strings.Count(passed, "\n"), len(passed)-last
	} else {
		p.at.Column += len(passed)
	}
	p.counted = to
	return p.at
}

func (p *parser) document(name string) (*xmlfile.Element, error) {
	if token, err := p.decoder.Token(); err != nil || token != json.Delim('{') {
		return nil, err
	}
	root, err := p.object(name, 0)
	if err != nil {
		return nil, err
	}
	if _, err := p.decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("something follows its end")
	}
	return root, nil
}

// object reads from just after an opening brace.
func (p *parser) object(name string, depth int) (*xmlfile.Element, error) {
	if p.elements++; p.elements > maxElements {
		return nil, fmt.Errorf("the limit is %d objects", maxElements)
	}
	e := xmlfile.New(name, p.position(), "")
	for keys := 0; p.decoder.More(); keys++ {
		token, err := p.decoder.Token()
		if err != nil {
			return nil, err
		}
		// Only another tool's data has so many, and each would make the next dearer.
		if key, _ := token.(string); keys >= maxKeys || name == "" {
			err = p.decoder.Decode(new(json.RawMessage))
		} else if key == "data" {
			err = p.tiles(e)
		} else {
			err = p.value(e, key, depth+1)
		}
		if err != nil {
			return nil, err
		}
	}
	_, err := p.decoder.Token()
	return reshape(e), err
}

// value reads a scalar as an attribute, and objects as children.
func (p *parser) value(parent *xmlfile.Element, key string, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("it is nested more than %d deep", maxDepth)
	}
	token, err := p.decoder.Token()
	switch {
	case err != nil, token == nil:
	case token == json.Delim('{'):
		var child *xmlfile.Element
		if child, err = p.object(elementOf[key], depth); err == nil && child.Name != "" {
			adopt(parent, key, child)
		}
	case token == json.Delim('['):
		// The scalars of a list say nothing that the game reads.
		items := xmlfile.New("", parent.At, "")
		for err == nil && p.decoder.More() {
			err = p.value(items, key, depth+1)
		}
		if parent.Children = append(parent.Children, items.Children...); err == nil {
			_, err = p.decoder.Token()
		}
	case parent.Name != "":
		parent.SetAttr(key, fmt.Sprint(token))
	}
	return err
}

// tiles keeps a layer's numbers as text, since there may be millions.
func (p *parser) tiles(parent *xmlfile.Element) error {
	at := p.position()
	var raw json.RawMessage
	if err := p.decoder.Decode(&raw); err != nil {
		return err
	}
	var text string
	if raw[0] == '"' {
		if err := json.Unmarshal(raw, &text); err != nil {
			return err
		}
	} else {
		text = strings.Trim(string(raw), "[]")
	}
	parent.Children = append(parent.Children, xmlfile.New("data", at, text))
	return nil
}
