package form

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Value returns what to write for the input, or nil to leave its key out. What
// was not changed keeps its current spelling, and what is back at its bundled
// value takes the bundled one, so that it drops out of the override.
func (in *Input) Value(bundled, current *override.Value) *override.Value {
	if in.Shape == load.ShapeGroup {
		return in.groupValue(bundled, current)
	}
	for _, written := range []*override.Value{current, bundled} {
		if in.holds(written) {
			return written
		}
	}
	text := in.spelling()
	switch {
	case in.Optional && text == "" && len(in.Parts) == 0:
		return &override.Value{Kind: override.Null}
	case in.Shape == load.ShapeList:
		return in.listValue(items(current))
	case in.Shape == load.ShapeFlags:
		list := &override.Value{Kind: override.List}
		for word := range strings.FieldsSeq(text) {
			list.Items = append(list.Items, override.Value{Kind: override.Scalar, Text: word})
		}
		return list
	case in.Shape == load.ShapeCommands && strings.Contains(text, "\n"):
		text += "\n"
	}
	return &override.Value{Kind: override.Scalar, Text: text}
}

func (in *Input) groupValue(bundled, current *override.Value) *override.Value {
	group := &override.Value{Kind: override.Mapping}
	for _, part := range in.Parts {
		if value := part.Value(entry(bundled, part.Key), entry(current, part.Key)); value != nil {
			group.Entries = append(group.Entries, override.Entry{Key: part.Key, Value: *value})
		}
	}
	if group.Entries == nil && in.Key != "" {
		return nil
	}
	return group
}

func (in *Input) listValue(current []override.Value) *override.Value {
	list := &override.Value{Kind: override.List}
	for _, part := range in.Parts {
		// A row keeps its spelling wherever it has moved.
		var was *override.Value
		if part.Row > 0 && part.Row <= len(current) {
			was = &current[part.Row-1]
		}
		item := *cmp.Or(part.Value(nil, was), &override.Value{Kind: override.Scalar})
		item.Row = part.Row
		list.Items = append(list.Items, item)
	}
	return list
}

// Spelled returns every value of a group that has one, as written spells it or
// else as its default is.
func (in *Input) Spelled(written *override.Value) override.Value {
	group := override.Value{Kind: override.Mapping}
	for _, part := range in.Parts {
		value := override.Value{Kind: override.Scalar, Text: part.spelling()}
		switch own := entry(written, part.Key); {
		case part.Shape == load.ShapeGroup:
			value = part.Spelled(own)
		case own != nil:
			value = *own
		case value.Text == "":
			continue
		}
		group.Entries = append(group.Entries, override.Entry{Key: part.Key, Value: value})
	}
	return group
}

// holds reports whether the input means the same as what is written.
func (in *Input) holds(written *override.Value) bool {
	if written != nil && in.Shape == load.ShapeShare {
		// A file's mistaken 30 is shown as 30, and saving has to make it 30%.
		if _, ok := in.Canonical(written.Text); !ok {
			return false
		}
	}
	return in.Same(Show(in.Field, in.Name, written))
}

// Same reports whether two inputs of one field mean the same.
func (in *Input) Same(other *Input) bool {
	return in.Meaning() == other.Meaning() && slices.EqualFunc(in.Parts, other.Parts, (*Input).Same)
}

// Meaning returns the text as the loader would read it.
func (in *Input) Meaning() string {
	text, _ := in.Canonical(in.spelling())
	return text
}

// spelling returns the text as it goes into a file.
func (in *Input) spelling() string {
	switch {
	case in.Text == "" && numeric(in.Field):
		return in.Default
	case in.Shape == load.ShapeShare && !strings.HasSuffix(in.Text, "%"):
		return in.Text + "%"
	default:
		return in.Text
	}
}

// Compare calls differs for each field or list that does not mean the same in other.
func (in *Input) Compare(other *Input, differs func(mine, theirs *Input)) {
	if in.Shape != load.ShapeGroup {
		if !in.Same(other) {
			differs(in, other)
		}
		return
	}
	for i, part := range in.Parts {
		part.Compare(other.Parts[i], differs)
	}
}
