package hudlayout

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// MaxBytes is the size of the largest layout file.
const MaxBytes = 8 << 10

// MaxNameLength is the most characters in the name of a layout.
const MaxNameLength = 32

const maxIDLength = 64

type header struct {
	Version int    `yaml:"version" required:"true" min:"1"`
	Name    string `yaml:"name" required:"true"`
}

type problems []yamlfile.Problem

func (p *problems) add(at yamlfile.Position, format string, args ...any) {
	*p = append(*p, yamlfile.Problem{At: at, Message: fmt.Sprintf(format, args...)})
}

func (p problems) err() error {
	var all []error
	for _, problem := range p {
		all = append(all, fmt.Errorf("%s: %s", problem.At, problem.Message))
	}
	return errors.Join(all...)
}

// Parse reads a layout from YAML. Its error has a line for each problem, as
// file:line:column: message.
func Parse(file string, data []byte) (Layout, error) {
	if len(data) > MaxBytes {
		return Layout{}, fmt.Errorf("%s: a layout is at most %d bytes, and this is %d", yamlfile.Start(file), MaxBytes, len(data))
	}
	root, syntax := yamlfile.Parse(file, data)
	found := problems(syntax)
	if root == nil {
		return Layout{}, found.err()
	}
	var binder yamlfile.Binder
	yamlfile.Define(&binder, func(n *yamlfile.Node) (Anchor, error) { return yamlfile.ParseChoice(n.Text, Anchors()) })
	yamlfile.Define(&binder, func(n *yamlfile.Node) (When, error) {
		return yamlfile.ParseChoice(n.Text, []When{Always, InCombat, WithTarget})
	})

	widgets, rest := root.Take("widgets")
	var head header
	binding := binder.Bind(rest, &head)
	if head.Version > Version {
		return Layout{}, fmt.Errorf("%s: this layout has version %d, and the game reads up to %d", binding.At("version"), head.Version, Version)
	}
	found = append(found, binding.Problems...)
	head.Name = strings.TrimSpace(head.Name)
	if err := CheckName(head.Name); err != nil && binding.Written("name") && !binding.Failed("name") {
		found.add(binding.At("name"), "%v", err)
	}
	layout := Layout{Name: head.Name, Widgets: map[WidgetID]Placement{}}
	if widgets == nil || len(widgets.Entries) == 0 {
		found.add(yamlfile.Start(file), "widgets must list at least one widget by its id; the text may have been cut off")
		return Layout{}, found.err()
	}
	for _, entry := range widgets.Entries {
		if !printable(entry.Key, maxIDLength) {
			found.add(entry.At, "a widget's id is 1 to %d printable characters", maxIDLength)
			continue
		}
		if entry.Value.Kind != yamlfile.Mapping {
			found.add(entry.At, "%s needs an anchor, a width and a height", yamlfile.Quote(entry.Key))
			continue
		}
		var placement Placement
		found = append(found, binder.Bind(entry.Value, &placement).Problems...)
		layout.Widgets[WidgetID(entry.Key)] = placement
	}
	if len(found) > 0 {
		return Layout{}, found.err()
	}
	return layout, nil
}

// UnknownWidgets returns a warning for each widget in a layout's file that known
// does not place, as file:line:column: warning: message.
func UnknownWidgets(file string, data []byte, known Layout) (warnings []string) {
	root, _ := yamlfile.Parse(file, data) // Parse reports its problems
	if root == nil {
		return nil
	}
	widgets, _ := root.Take("widgets")
	if widgets == nil {
		return nil
	}
	var ids []string
	for id := range known.Widgets {
		ids = append(ids, string(id))
	}
	for _, entry := range widgets.Entries {
		if !slices.Contains(ids, string(WidgetID(entry.Key).Widget())) {
			warnings = append(warnings, fmt.Sprintf("%s: warning: there is no widget %s, so this places nothing%s",
				entry.At, yamlfile.Quote(entry.Key), yamlfile.Hint(entry.Key, ids)))
		}
	}
	return warnings
}

// CheckName says what is wrong with a layout's name, if anything.
func CheckName(name string) error {
	if name = strings.TrimSpace(name); !printable(name, MaxNameLength) {
		fault := fmt.Sprint("this has ", utf8.RuneCountInString(name))
		for _, r := range name {
			if !unicode.IsPrint(r) {
				fault = fmt.Sprintf("this has the invisible %U", r)
			}
		}
		return fmt.Errorf("a layout's name is 1 to %d printable characters, and %s", MaxNameLength, fault)
	}
	if NameKey(name) == "reset" {
		return errors.New("a layout cannot be named reset, because /layout reset is a command")
	}
	return nil
}

// NameKey returns the form of a name by which layouts are told apart.
func NameKey(name string) string { return strings.ToLower(strings.ToUpper(strings.TrimSpace(name))) }

func printable(text string, most int) bool {
	return text != "" && utf8.ValidString(text) && utf8.RuneCountInString(text) <= most &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

// YAML returns the layout as a file. Equal layouts give equal bytes.
func (l Layout) YAML() []byte {
	doc := fmt.Appendf(nil, "version: %d\nname: %q\nwidgets:\n", Version, l.Name)
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	for _, id := range slices.Sorted(maps.Keys(l.Widgets)) {
		p := l.Widgets[id]
		doc = fmt.Appendf(doc, "  %q: {anchor: %q, x: %s, y: %s, width: %s, height: %s",
			id, p.Anchor, number(p.X), number(p.Y), number(p.Width), number(p.Height))
		if p.Scale != 1 {
			doc = fmt.Appendf(doc, ", scale: %s", number(p.Scale))
		}
		if p.Opacity != 1 {
			doc = fmt.Appendf(doc, ", opacity: %s", number(p.Opacity))
		}
		if p.Hidden {
			doc = append(doc, ", hidden: true"...)
		}
		if p.Show != Always {
			doc = fmt.Appendf(doc, ", show: %q", p.Show)
		}
		if p.KeepAnchor {
			doc = append(doc, ", keepAnchor: true"...)
		}
		doc = append(doc, "}\n"...)
	}
	return doc
}

// Validate returns the error that reading the layout's file would.
func (l Layout) Validate() error {
	_, err := Parse("layout", l.YAML())
	return err
}

// ReadFile returns a file's bytes for Parse or Import, unless it is no ordinary
// file or far too big for either.
func ReadFile(folder fs.FS, name string) ([]byte, error) {
	switch info, err := fs.Stat(folder, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", name)
	case info.Size() > MaxImportBytes:
		return nil, fmt.Errorf("a layout is at most %d bytes, and %s is %d", MaxBytes, name, info.Size())
	}
	return fs.ReadFile(folder, name)
}
