package hudlayout

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/shared/internal/yamlfile"
)

// MaxBytes is the size of the largest layout file.
const MaxBytes = 8 << 10

const maxNameLength = 32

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
		return Layout{}, fmt.Errorf("%s: a layout is at most %d bytes, and this is %d", file, MaxBytes, len(data))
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
		return Layout{}, fmt.Errorf("%s: this layout has version %d, and this Wildbond reads up to %d", binding.At("version"), head.Version, Version)
	}
	found = append(found, binding.Problems...)
	if utf8.RuneCountInString(head.Name) > maxNameLength || strings.ContainsFunc(head.Name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		found.add(binding.At("name"), "a layout's name is at most %d printable characters", maxNameLength)
	}
	layout := Layout{Name: head.Name, Widgets: map[WidgetID]Placement{}}
	if widgets == nil || len(widgets.Entries) == 0 {
		found.add(yamlfile.Start(file), "widgets must list at least one widget by its id; the text may have been cut off")
		return Layout{}, found.err()
	}
	for _, entry := range widgets.Entries {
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

// YAML returns the layout as a file. Equal layouts give equal bytes.
func (l Layout) YAML() []byte {
	doc := fmt.Appendf(nil, "version: %d\nname: %q\nwidgets:\n", Version, l.Name)
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	for _, id := range slices.Sorted(maps.Keys(l.Widgets)) {
		p := l.Widgets[id]
		doc = fmt.Appendf(doc, "  %q: {anchor: %q, x: %s, y: %s, width: %s, height: %s, scale: %s, opacity: %s, hidden: %t, show: %q}\n",
			id, p.Anchor, number(p.X), number(p.Y), number(p.Width), number(p.Height), number(p.Scale), number(p.Opacity), p.Hidden, p.Show)
	}
	return doc
}

// Validate returns the error that reading the layout's file would.
func (l Layout) Validate() error {
	_, err := Parse("layout", l.YAML())
	return err
}
