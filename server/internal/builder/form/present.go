package form

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load"
)

// Option is something that a picker offers.
type Option struct{ Value, Label string }

// Offer gives every picker its options, and every list a blank row. ids lists
// what a field of ids can refer to.
func (in *Input) Offer(ids func(refers string) []Option) {
	switch in.Shape {
	case load.ShapeID:
		in.Options = ids(in.Refers)
	case load.ShapeChoice, load.ShapeFlags:
		for _, choice := range in.Choices {
			in.Options = append(in.Options, Option{choice, Title(choice)})
		}
	case load.ShapeList:
		// The depth keeps the tokens of a list within a list apart.
		in.Blank = Show(*in.Item, row(in.Name, fmt.Sprintf("new-%d-", strings.Count(in.Name, "["))), nil)
		in.Blank.Offer(ids)
	}
	if in.Shape == load.ShapeID || in.Shape == load.ShapeChoice {
		in.offerOwnText()
	}
	for _, part := range in.Parts {
		part.Offer(ids)
	}
}

// offerOwnText keeps a picker from silently changing what it cannot show.
func (in *Input) offerOwnText() {
	if in.Text != "" && !slices.ContainsFunc(in.Options, func(o Option) bool { return o.Value == in.Text }) {
		in.Options = append(slices.Clone(in.Options), Option{in.Text, in.Text + " (unknown)"})
	}
	if in.Default == "" || in.Text == "" {
		blank := Option{Label: "None"}
		if in.Required {
			blank.Label = "Choose…"
		}
		in.Options = append([]Option{blank}, in.Options...)
	}
}

var (
	wordStart = regexp.MustCompile(`([a-z])([A-Z])`)
	pageText  = regexp.MustCompile(`^pages\[[^]]*]\.text$`)
	// labels holds those that a key does not spell well, by name.
	labels = map[string]string{
		"elite": "Is Elite", "art.from": "Borrow Picture From", "entity": "Looks Like",
		"hitMessage.first": "First Person", "hitMessage.third": "Third Person", "petDefinition": "Pet Species",
	}
	initialisms = strings.NewReplacer("Xp", "XP", "Hp", "HP", "Fps", "FPS", "Rpgmaker", "RPG Maker", "Lpc", "LPC")
)

// Title turns a key such as "useDefaultStats" into "Use Default Stats".
func Title(key string) string {
	if key == "" {
		return ""
	}
	return initialisms.Replace(strings.ToUpper(key[:1]) + wordStart.ReplaceAllString(key[1:], "$1 $2"))
}

// Label names the field. A list's row has none.
func (in *Input) Label() string {
	// A class's art has the labels of a mob's.
	own := in.Name[max(strings.LastIndex(in.Name, ".art.")+1, 0):]
	return cmp.Or(labels[own], Title(in.Key))
}

// Token names a row within its list.
func (in *Input) Token() string {
	return strings.TrimSuffix(in.Name[strings.LastIndexByte(in.Name, '[')+1:], "]")
}

// Renumbered reports whether a row's token does not tell which saved row it was.
func (in *Input) Renumbered() bool { return in.Row != 0 && in.Row != rowOf(in.Token()) }

// Picks reports whether a flag is set.
func (in *Input) Picks(flag string) bool { return slices.Contains(strings.Fields(in.Text), flag) }

// Long reports whether the text needs several lines.
func (in *Input) Long() bool {
	return in.Shape == load.ShapeCommands || strings.Contains(in.Text, "\n") || pageText.MatchString(in.Name) ||
		in.Shape == load.ShapeText && (len(in.Text) > 30 || strings.HasSuffix(strings.ToLower(in.Key), "description"))
}

// Range words the bounds of a number, unless they are too wide to matter.
func (in *Input) Range() string {
	if in.Min == "" || in.Max == "" || len(in.Max) > 3 {
		return ""
	}
	return in.Min + " to " + in.Max
}

// Invalid reports whether an error lies beside the field.
func (in *Input) Invalid() bool {
	return slices.ContainsFunc(in.Notes, func(n Note) bool { return n.Tone == Error })
}

// Summary words the value briefly, with a line for each row that has fields.
func (in *Input) Summary() string {
	var parts []string
	for _, part := range in.Parts {
		if in.Shape == load.ShapeList {
			parts = append(parts, part.Summary())
		} else if !part.holds(nil) {
			parts = append(parts, strings.ToLower(part.Label())+" "+part.Summary())
		}
	}
	switch {
	case in.Shape == load.ShapeGroup:
		return strings.Join(parts, ", ")
	case in.Shape == load.ShapeSwitch:
		return map[string]string{"true": "yes", "false": "no"}[in.Text]
	case in.Shape == load.ShapeList && in.Optional && parts == nil:
		return map[string]string{"true": "an empty list", "": "not set"}[in.Text]
	case parts != nil && in.Item.Shape == load.ShapeGroup:
		return strings.Join(parts, ";\n")
	case parts != nil:
		return strings.Join(parts, ", ")
	default:
		return cmp.Or(in.spelling(), "none")
	}
}

// Untouched reports whether the input is as in a new definition, with no notes.
func (in *Input) Untouched() bool {
	for inner := range in.All() {
		if inner.Notes != nil {
			return false
		}
	}
	return in.Same(Show(in.Field, in.Name, nil))
}

// ListName returns the name of the list that a row is in.
func (in *Input) ListName() string { return in.Name[:max(strings.LastIndexByte(in.Name, '['), 0)] }
