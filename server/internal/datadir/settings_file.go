package datadir

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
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
	warn := func(place yamlfile.Position, message string) {
		warnings = append(warnings, fmt.Sprintf("%s:%v", path, at(place, "warning: "+message)))
	}
	if err := s.parse(text, overridden, warn); err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	return warnings, nil
}

// parse returns errors that start with "line:column:". It does not use
// yamlfile.Parse, which refuses what this file may have: several documents, and
// comments that are not UTF-8.
func (s *Settings) parse(data []byte, overridden func(key string) bool, warn func(yamlfile.Position, string)) error {
	// Notepad writes a byte order mark, and sometimes UTF-16.
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return located(err)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	file, err := parser.ParseBytes([]byte(text), 0)
	if err != nil {
		return cmp.Or(findMissingSpace(text), located(err))
	}
	for _, doc := range file.Docs {
		root, problems := yamlfile.Convert(settingsFile, text, doc.Body)
		if len(problems) > 0 {
			return at(problems[0].At, problems[0].Message)
		}
		if root.Kind == yamlfile.Scalar || root.Kind == yamlfile.List {
			return cmp.Or(findMissingSpace(text), at(root.At, "expected lines of the form key: value"))
		}
		for _, entry := range root.Entries {
			if err := s.set(entry, overridden(entry.Key), warn); err != nil {
				return at(entry.At, err.Error())
			}
		}
	}
	return nil
}

// set takes up one line of the file. If the key is overridden, it only checks the value.
func (s *Settings) set(entry yamlfile.Entry, overridden bool, warn func(yamlfile.Position, string)) error {
	fields := yamlfile.Fields(reflect.TypeFor[Settings]())
	i := slices.IndexFunc(fields, func(f yamlfile.Field) bool { return f.Key == entry.Key })
	if i < 0 {
		return unknownKey(entry.Key)
	}
	target := fields[i].Of(reflect.ValueOf(s).Elem())
	switch {
	case entry.Value.Kind == yamlfile.Null:
		message := entry.Key + " has no value, so this line does nothing"
		if standard := fields[i].Default; standard != "" && !overridden {
			message += fmt.Sprintf(" and the default, %s, applies", standard)
		}
		warn(entry.At, message)
		return nil
	case overridden:
		target = reflect.New(target.Type()).Elem()
	case entry.Key == "listen" && entry.Value.Text == "":
		warn(entry.At, "listen is empty, so the server takes another free port at each start")
	}
	if err := bind(entry.Value, target); err != nil {
		return fmt.Errorf("%s %w", entry.Key, err)
	}
	return nil
}

func unknownKey(key string) error {
	keys, hint := slices.Sorted(slices.Values(yamlfile.Keys(reflect.TypeFor[Settings]()))), "."
	if near, ok := suggest.Written(key, keys); ok {
		hint = fmt.Sprintf("; did you mean %q?", near)
	}
	return fmt.Errorf("unknown key %q%s The keys are %s", key, hint, strings.Join(keys, ", "))
}

// binder's errors follow the key in a sentence, as those of the settings' own types do.
var binder = func() (b yamlfile.Binder) {
	// A file's name may start or end with a space, so only the line end of a block goes.
	yamlfile.DefineAnyShape(&b, func(n *yamlfile.Node) (string, []yamlfile.Problem) { return strings.TrimSuffix(n.Text, "\n"), nil })
	yamlfile.Define(&b, func(n *yamlfile.Node) (bool, error) {
		on, err := yamlfile.ParseBool(n.Text)
		if err != nil {
			err = fmt.Errorf("is true or false, not %q", n.Text)
		}
		return on, err
	})
	return b
}()

var shapeNames = map[yamlfile.Kind]string{yamlfile.Null: "null", yamlfile.List: "sequence", yamlfile.Mapping: "mapping"}

// bind reads a value as its flag would be read: a list is added to, and commas also separate its items.
func bind(n *yamlfile.Node, target reflect.Value) error {
	switch isList := target.Kind() == reflect.Slice; {
	case isList && n.Kind == yamlfile.List:
		for _, item := range n.Items {
			if err := bind(item, target); err != nil {
				return err
			}
		}
	case n.Kind != yamlfile.Scalar:
		return fmt.Errorf("cannot be a %s", shapeNames[n.Kind])
	case isList:
		for part := range strings.SplitSeq(n.Text, ",") {
			target.Set(reflect.Append(target, reflect.Zero(target.Type().Elem())))
			if err := bind(&yamlfile.Node{Kind: yamlfile.Scalar, Text: part}, target.Index(target.Len()-1)); err != nil {
				return err
			}
		}
	default:
		if problems := binder.Bind(n, target.Addr().Interface()).Problems; len(problems) > 0 {
			return errors.New(problems[0].Message)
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

func located(err error) error {
	var syntax yaml.Error
	if errors.As(err, &syntax) && syntax.GetToken() != nil {
		place := syntax.GetToken().Position
		return at(yamlfile.Position{Line: place.Line, Column: place.Column}, syntax.GetMessage())
	}
	return fmt.Errorf("1:1: %w", err)
}

func at(place yamlfile.Position, message string) error {
	return fmt.Errorf("%d:%d: %s", place.Line, place.Column, message)
}
