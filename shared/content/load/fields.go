package load

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Shape says what a Field holds.
type Shape string

// The shapes.
const (
	ShapeText      Shape = "text"
	ShapeWords     Shape = "words" // text, or a list of its words
	ShapeWhole     Shape = "whole"
	ShapeNumber    Shape = "number"
	ShapeShare     Shape = "share"
	ShapeSwitch    Shape = "switch"
	ShapeColor     Shape = "color"
	ShapeChoice    Shape = "choice" // one of Choices
	ShapeFlags     Shape = "flags"  // any of Choices
	ShapeID        Shape = "id"
	ShapeCommands  Shape = "commands"
	ShapeCondition Shape = "condition"
	ShapeGroup     Shape = "group" // Fields
	ShapeList      Shape = "list"  // of Item
)

// Field describes a key that authors write, as its tags declare it.
type Field struct {
	Key, Doc string
	Shape    Shape
	// Default, Min and Max are spelled as in a file, or empty for none.
	Default, Min, Max string
	Required          bool
	// Optional marks a number for which no value is not the same as 0.
	Optional bool
	Choices  []string
	// Refers is where an id is defined: a folder, "rooms" or "zones". Noun names one.
	Refers, Noun string
	Fields       []Field
	Item         *Field
}

// Kind is a kind of definition.
type Kind struct {
	// Name is its folder, or "world" for world.yaml.
	Name string
	// Root is the group of its keys.
	Root Field
}

// Kinds describes every kind of YAML definition.
func Kinds() []Kind {
	l := newLoading(&fit.Attempt{}, nil)
	describeAs[content.Share](l, Field{Shape: ShapeShare})
	describeAs[content.Color](l, Field{Shape: ShapeColor})
	describeAs[content.Words](l, Field{Shape: ShapeWords})
	describeAs[content.Script](l, Field{Shape: ShapeCommands})
	describeAs[content.Condition](l, Field{Shape: ShapeCondition})
	describeAs[content.Traits](l, Field{Shape: ShapeFlags, Choices: source.SortedKeys(traitFlags(&content.Traits{}))})
	describeAs[content.RoomID](l, Field{Shape: ShapeID, Refers: "rooms", Noun: "room"})
	describeAs[content.ZoneID](l, Field{Shape: ShapeID, Refers: "zones", Noun: "zone"})
	describeChoice(l, content.Slots())
	describeChoice(l, content.Services())
	describeChoice(l, content.SheetLayouts())
	return []Kind{
		kindOf[content.World](l, defs.WorldID),
		kindOf[content.Entity](l, defs.Entities),
		kindOf[content.Species](l, defs.Species),
		kindOf[content.WildSpawn](l, defs.Rules),
		kindOf[content.Item](l, defs.Items),
		kindOf[content.ItemProfile](l, defs.Profiles),
		kindOf[content.Ability](l, defs.Abilities),
		kindOf[content.Faction](l, defs.Factions),
		kindOf[content.Quest](l, defs.Quests),
		kindOf[content.Dialogue](l, defs.Dialogues),
		kindOf[content.RoomScript](l, defs.RoomScripts),
		kindOf[content.Loader](l, defs.Loaders),
		kindOf[content.Path](l, defs.Paths),
		kindOf[content.Occasion](l, defs.Events),
		kindOf[content.Thing](l, defs.Things),
		kindOf[content.Hairstyle](l, defs.Hairstyles),
		kindOf[content.Element](l, defs.Elements),
		kindOf[content.Quirk](l, defs.Quirks),
		kindOf[content.Trial](l, defs.Trials),
		kindOf[content.Milestone](l, defs.Milestones),
	}
}

// Stem returns the path of a definition's files without their extension, or
// explains why id cannot be one. world.yaml takes no id.
func (k Kind) Stem(id string) (string, error) {
	if k.Name == defs.WorldID {
		return defs.WorldID, nil
	}
	if err := source.CheckID(id); err != nil {
		return "", err
	}
	return defs.Folder(k.Name).Stem(id), nil
}

// Canonical returns one spelling for all texts that the loader reads as the same
// value: a share as a fraction, a switch as true or false. For text that the
// loader would refuse it returns that text, and false.
func (f Field) Canonical(text string) (string, bool) {
	text = strings.TrimSpace(text)
	canonical, err := f.canonical(text)
	if err != nil {
		return text, false
	}
	return canonical, true
}

func (f Field) canonical(text string) (string, error) {
	number := func(n float64, err error) (string, error) { return strconv.FormatFloat(n, 'f', -1, 64), err }
	switch f.Shape {
	case ShapeWhole:
		return number(yamlfile.ParseWhole(text))
	case ShapeNumber:
		return number(yamlfile.ParseNumber(text))
	case ShapeShare:
		return number(yamlfile.ParseShare(text))
	case ShapeSwitch:
		on, err := yamlfile.ParseBool(text)
		return strconv.FormatBool(on), err
	case ShapeColor:
		color, err := parseColor(&yamlfile.Node{Kind: yamlfile.Scalar, Text: text})
		return string(color), err
	case ShapeChoice, ShapeFlags:
		return yamlfile.ParseChoice(text, f.Choices)
	default:
		return text, nil
	}
}

func describeAs[T any](l *loading, f Field) { l.shapes[reflect.TypeFor[T]()] = f }

func describeChoice[T ~string](l *loading, choices []T) {
	f := Field{Shape: ShapeChoice}
	for _, choice := range choices {
		f.Choices = append(f.Choices, string(choice))
	}
	describeAs[T](l, f)
}

func kindOf[T any](l *loading, home defs.Folder) Kind {
	return Kind{string(home), l.field(yamlfile.Field{}, reflect.TypeFor[T]())}
}

func (l *loading) field(tags yamlfile.Field, t reflect.Type) Field {
	f, taught := l.shapes[t]
	switch kind := t.Kind(); {
	case taught:
	case kind == reflect.Pointer:
		f = l.field(tags, t.Elem())
		f.Optional = true
	case kind == reflect.Slice:
		item := l.field(yamlfile.Field{Min: tags.Min, Max: tags.Max, Required: true}, t.Elem())
		f.Shape, f.Item = ShapeList, &item
	case kind == reflect.Struct:
		f.Shape = ShapeGroup
		for _, inner := range yamlfile.Fields(t) {
			f.Fields = append(f.Fields, l.field(inner, inner.Type))
		}
	case kind == reflect.String:
		f.Shape = ShapeText
	case kind == reflect.Bool:
		f.Shape = ShapeSwitch
	case reflect.Zero(t).CanFloat():
		f.Shape = ShapeNumber
	default:
		f.Shape = ShapeWhole
	}
	f.Key, f.Doc, f.Default, f.Min, f.Max, f.Required = tags.Key, tags.Doc, tags.Default, tags.Min, tags.Max, tags.Required
	return f
}
