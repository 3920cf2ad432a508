// Package form carries a definition between its file and a web form. It knows
// shapes, not keys, so a new field of the content needs nothing here.
package form

import (
	"cmp"
	"fmt"
	"iter"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Input is a field with what the form shows in it.
type Input struct {
	load.Field
	// Name is the key as problems spell it, such as "rules[0].mob".
	Name string
	// Text is as it is typed: a share is a percentage, and flags are words.
	// For an optional list it is "true" if that is written with no rows.
	Text string
	// Parts are the fields of a group, or the rows of a list.
	Parts []*Input
	Notes []Note
	// Row is, as in override.Value, which saved row of its list this one was.
	Row int

	// Options and Blank, the pattern of a list's new rows, are set by Offer.
	Options []Option
	Blank   *Input
}

// Tone says how grave a Note is.
type Tone string

// The tones.
const (
	Error   Tone = "error"
	Warning Tone = "warning"
	Remark  Tone = "remark"
)

// Note is a message beside a field.
type Note struct {
	Tone Tone
	Text string
}

// Show fills a form from what is written, which is nil for nothing.
func Show(f load.Field, name string, written *override.Value) *Input {
	in := &Input{Field: f, Name: name}
	switch f.Shape {
	case load.ShapeGroup:
		for _, inner := range f.Fields {
			in.Parts = append(in.Parts, Show(inner, child(name, inner.Key), entry(written, inner.Key)))
		}
	case load.ShapeList:
		for i, item := range items(written) {
			in.Parts = append(in.Parts, Show(*f.Item, row(name, strconv.Itoa(i)), &item))
			in.Parts[i].Row = i + 1
		}
		in.keepEmpty(written != nil && written.Kind != override.Null)
	case load.ShapeCommands, load.ShapeFlags:
		var lines []string
		for _, item := range items(written) {
			lines = append(lines, item.Text)
		}
		in.Text = in.tidy(strings.Join(lines, "\n"))
	case load.ShapeWords:
		var words []string
		for _, item := range items(written) {
			words = append(words, item.Text)
		}
		in.Text = strings.Join(words, " ")
	default:
		in.Text = shown(f, written)
	}
	return in
}

func shown(f load.Field, written *override.Value) string {
	text := f.Default
	switch {
	case written != nil:
		text = written.Text
	case f.Shape == load.ShapeSwitch:
		text = cmp.Or(text, "false")
	case numeric(f) && !f.Optional && !f.Required:
		text = cmp.Or(text, "0")
	}
	text, ok := f.Canonical(text)
	if ok && f.Shape == load.ShapeShare {
		// Moving the point in the text keeps 0.07 from showing as 7.000000000000001.
		percent, _ := strconv.ParseFloat(text+"e2", 64)
		return strconv.FormatFloat(percent, 'f', -1, 64)
	}
	return text
}

// Read takes in what was posted. A field that the post lacks stays as it is.
func (in *Input) Read(posted url.Values) { in.read(posted, in.Name) }

// read finds the field under name, which differs from Name in rows that the page
// has added or moved. A list posts a token for each row, in order, and "list[]"
// to show that it was there. A saved row's token is its index, unless the page
// posts its Row as "list[token]@".
func (in *Input) read(posted url.Values, name string) {
	values := posted[name]
	switch {
	case in.Shape == load.ShapeGroup:
		for _, part := range in.Parts {
			part.read(posted, child(name, part.Key))
		}
	case in.Shape == load.ShapeList && posted.Has(row(name, "")):
		in.Parts = nil
		for i, token := range posted[row(name, "")][1:] {
			part := Show(*in.Item, row(in.Name, strconv.Itoa(i)), nil)
			part.read(posted, row(name, token))
			if part.Row, _ = strconv.Atoi(posted.Get(row(name, token) + "@")); part.Row == 0 {
				part.Row = rowOf(token)
			}
			in.Parts = append(in.Parts, part)
		}
		in.keepEmpty(posted.Get(name) == "true")
	case len(values) == 0, in.Shape == load.ShapeList:
	case in.Shape == load.ShapeFlags:
		in.Text = in.tidy(strings.Join(values, " "))
	default:
		// A checkbox follows a hidden "false".
		in.Text = in.tidy(values[len(values)-1])
	}
}

func rowOf(token string) int {
	if i, err := strconv.Atoi(token); err == nil {
		return i + 1
	}
	return override.NewRow
}

// keepEmpty tells an optional list with no rows from one that is not set.
func (in *Input) keepEmpty(keep bool) {
	if in.Text = ""; keep && in.Optional && len(in.Parts) == 0 {
		in.Text = "true"
	}
}

func (in *Input) tidy(text string) string {
	text = strings.TrimSpace(strings.ToValidUTF8(strings.ReplaceAll(text, "\r\n", "\n"), "\uFFFD"))
	if in.Shape != load.ShapeFlags {
		return text
	}
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	for i := range words {
		words[i], _ = in.Canonical(words[i])
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

// All yields the input and everything in it.
func (in *Input) All() iter.Seq[*Input] {
	return func(yield func(*Input) bool) { in.walk(yield) }
}

func (in *Input) walk(yield func(*Input) bool) bool {
	return yield(in) && !slices.ContainsFunc(in.Parts, func(part *Input) bool { return !part.walk(yield) })
}

// Find returns the input of a name, or nil.
func (in *Input) Find(name string) *Input {
	for found := range in.All() {
		if found.Name == name {
			return found
		}
	}
	return nil
}

// Note puts a message beside the field.
func (in *Input) Note(tone Tone, text string) { in.Notes = append(in.Notes, Note{tone, text}) }

func numeric(f load.Field) bool {
	return f.Shape == load.ShapeWhole || f.Shape == load.ShapeNumber || f.Shape == load.ShapeShare
}

func child(name, key string) string { return strings.TrimPrefix(name+"."+key, ".") }

func row(name, token string) string { return fmt.Sprintf("%s[%s]", name, token) }

func entry(group *override.Value, key string) *override.Value {
	if group != nil {
		for i := range group.Entries {
			if group.Entries[i].Key == key {
				return &group.Entries[i].Value
			}
		}
	}
	return nil
}

// items takes one bare value as a list of one, as the loader does.
func items(list *override.Value) []override.Value {
	switch {
	case list == nil:
		return nil
	case list.Kind == override.Mapping || strings.TrimSpace(list.Text) != "":
		return []override.Value{*list}
	default:
		return list.Items
	}
}
