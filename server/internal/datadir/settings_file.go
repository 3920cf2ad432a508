package datadir

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"regexp"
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

// ReadSettings lays server.yaml, if there is one, over s. The keys that are
// overridden are checked, and otherwise passed over. A key with no value gets a warning.
func (d Dir) ReadSettings(s *Settings, overridden func(key string) bool) (warnings []string, err error) {
	path := d.path(settingsFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	warn := func(place *token.Token, message string) {
		warnings = append(warnings, fmt.Sprintf("%s:%v", path, at(place, "warning: "+message)))
	}
	if err := s.parse(text, overridden, warn); err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	return warnings, nil
}

// parse returns errors that start with "line:column:".
func (s *Settings) parse(text []byte, overridden func(key string) bool, warn func(*token.Token, string)) error {
	// Notepad writes a byte order mark, and sometimes UTF-16.
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return located(err)
	}
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
	file, err := parser.ParseBytes([]byte(lines), 0)
	if err != nil {
		return cmp.Or(findMissingSpace(lines), located(err))
	}
	fields, defaults := map[string]reflect.Value{}, map[string]string{}
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		key := field.Tag.Get("key")
		fields[key], defaults[key] = value, field.Tag.Get("default")
	}
	for _, doc := range file.Docs {
		if doc.Body == nil {
			continue
		}
		mapping, ok := doc.Body.(*ast.MappingNode)
		if !ok {
			return cmp.Or(findMissingSpace(lines), at(doc.Body.GetToken(), "expected lines of the form key: value"))
		}
		for _, entry := range mapping.Values {
			key := entry.Key.GetToken()
			field, known := fields[key.Value]
			switch {
			case !known:
				keys := slices.Sorted(maps.Keys(fields))
				return at(key, fmt.Sprintf("unknown key %q; did you mean %q? The keys are %s",
					key.Value, nearest(key.Value, keys), strings.Join(keys, ", ")))
			case entry.Value.Type() == ast.NullType:
				message := key.Value + " has no value, so this line does nothing"
				if standard := defaults[key.Value]; standard != "" && !overridden(key.Value) {
					message += fmt.Sprintf(" and the default, %s, applies", standard)
				}
				warn(key, message)
				continue
			case overridden(key.Value):
				field = reflect.New(field.Type()).Elem()
			case key.Value == "listen" && entry.Value.GetToken().Value == "":
				warn(key, "listen is empty, so the server takes another free port at each start")
			}
			if err := readValue(entry.Value, field); err != nil {
				return at(key, key.Value+" "+err.Error())
			}
		}
	}
	return nil
}

// readValue reads a value as its flag would be read. Its errors follow the key in a sentence.
func readValue(node ast.Node, into reflect.Value) error {
	if list, ok := node.(*ast.SequenceNode); ok && into.Kind() == reflect.Slice {
		for _, item := range list.Values {
			if err := readValue(item, into); err != nil {
				return err
			}
		}
		return nil
	}
	switch node.Type() {
	case ast.StringType, ast.IntegerType, ast.FloatType, ast.BoolType:
		return readText(node.GetToken().Value, into)
	default:
		return fmt.Errorf("cannot be a %s", node.Type().YAMLName())
	}
}

func readText(text string, into reflect.Value) error {
	switch target := into.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	case *string:
		*target = text
	case *bool:
		*target = slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(text))
		if !*target && !slices.Contains([]string{"false", "no", "off"}, strings.ToLower(text)) {
			return fmt.Errorf("is true or false, not %q", text)
		}
	default: // a list
		for part := range strings.SplitSeq(text, ",") {
			item := reflect.New(into.Type().Elem()).Elem()
			if err := readText(part, item); err != nil {
				return err
			}
			into.Set(reflect.Append(into, item))
		}
	}
	return nil
}

// missingSpace matches a key whose colon YAML takes for a part of the word.
var missingSpace = regexp.MustCompile(`(?m)^([a-zA-Z]+):\S`)

// findMissingSpace explains a file that cannot be parsed better than the parser does, or returns nil.
func findMissingSpace(text string) error {
	match := missingSpace.FindStringSubmatchIndex(text)
	if match == nil {
		return nil
	}
	key := text[match[2]:match[3]]
	return fmt.Errorf("%d:%d: write key: value; the colon after %s needs an ordinary space after it, and has %+q",
		strings.Count(text[:match[0]], "\n")+1, len(key)+2, key, text[match[3]+1:match[1]])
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
