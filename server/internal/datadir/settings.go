package datadir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/agnivade/levenshtein"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const settingsFile = "server.yaml"

// Publishing says when the builder's edits reach the game.
type Publishing string

// The ways to publish.
const (
	PublishLive   Publishing = "live"
	PublishManual Publishing = "manual"
)

// UnmarshalText accepts any letter case.
func (p *Publishing) UnmarshalText(text []byte) error {
	switch *p = Publishing(strings.ToLower(string(text))); *p {
	case "", PublishLive, PublishManual:
		return nil
	}
	return fmt.Errorf("publish is live or manual, not %q", text)
}

// Settings is server.yaml. Each key is named for the flag that overrides it.
type Settings struct {
	Listen  string
	Origin  []string
	Publish Publishing
}

// readers gives, for each key, what stores its value.
func (s *Settings) readers() map[string]func(ast.Node) error {
	return map[string]func(ast.Node) error{
		"listen":  func(n ast.Node) error { return yaml.NodeToValue(n, &s.Listen) },
		"publish": func(n ast.Node) error { return yaml.NodeToValue(n, &s.Publish) },
		"origin": func(n ast.Node) error {
			if n.Type() == ast.StringType {
				s.Origin = []string{""}
				return yaml.NodeToValue(n, &s.Origin[0])
			}
			return yaml.NodeToValue(n, &s.Origin)
		},
	}
}

// Settings reads server.yaml. Without that file every setting is empty.
func (d Dir) Settings() (Settings, error) {
	path := d.path(settingsFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return Settings{}, nil
	} else if err != nil {
		return Settings{}, err
	}
	var s Settings
	if err := s.parse(text); err != nil {
		return Settings{}, fmt.Errorf("%s:%w", path, err)
	}
	return s, nil
}

// parse returns errors that start with "line:column:".
func (s *Settings) parse(text []byte) error {
	// Notepad writes a byte order mark, and sometimes UTF-16.
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return located(err)
	}
	file, err := parser.ParseBytes(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), 0)
	if err != nil {
		return located(err)
	}
	readers := s.readers()
	for _, doc := range file.Docs {
		if doc.Body == nil {
			continue
		}
		mapping, ok := doc.Body.(*ast.MappingNode)
		if !ok {
			return at(doc.Body.GetToken(), "expected lines of the form key: value")
		}
		for _, entry := range mapping.Values {
			key := entry.Key.GetToken()
			read := readers[key.Value]
			if read == nil {
				keys := slices.Sorted(maps.Keys(readers))
				return at(key, fmt.Sprintf("unknown key %q; did you mean %q? The keys are %s",
					key.Value, nearest(key.Value, keys), strings.Join(keys, ", ")))
			}
			if err := read(entry.Value); err != nil && key.Value == "publish" {
				return at(key, "publish is live or manual")
			} else if err != nil {
				return at(key, fmt.Sprintf("%s cannot be a %s", key.Value, entry.Value.Type().YAMLName()))
			}
		}
	}
	return nil
}

func nearest(typed string, keys []string) string {
	typed = strings.ToLower(typed)
	return slices.MinFunc(keys, func(a, b string) int {
		return levenshtein.ComputeDistance(typed, a) - levenshtein.ComputeDistance(typed, b)
	})
}

func located(err error) error {
	var syntax yaml.Error
	if errors.As(err, &syntax) && syntax.GetToken() != nil {
		return at(syntax.GetToken(), syntax.GetMessage())
	}
	return fmt.Errorf("1:1: %w", err)
}

func at(place *token.Token, message string) error {
	return fmt.Errorf("%d:%d: %s", place.Position.Line, place.Position.Column, message)
}
