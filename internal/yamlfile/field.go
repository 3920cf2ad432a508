package yamlfile

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"sync"
)

// Field is a struct field that authors write, as its tags declare it.
type Field struct {
	Key  string // yaml
	Doc  string // doc
	Type reflect.Type
	// Default is read like an author's text when the key is left out.
	Default string
	// Required forbids leaving the key out or empty.
	Required bool
	// Min and Max bound a number, or each number of a list. Empty is no bound.
	Min, Max string

	index int
}

// layout is what the tags of a struct type say.
type layout struct {
	fields []Field
	keys   []string
}

// layouts holds a *layout for each reflect.Type, since parsing tags costs more than binding.
var layouts sync.Map

func layoutOf(structType reflect.Type) *layout {
	if known, ok := layouts.Load(structType); ok {
		return known.(*layout)
	}
	l := new(layout)
	for i := range structType.NumField() {
		f := structType.Field(i)
		if key := f.Tag.Get("yaml"); key != "" && key != "-" {
			l.keys = append(l.keys, key)
			l.fields = append(l.fields, Field{
				Key: key, Doc: f.Tag.Get("doc"), Type: f.Type, Default: f.Tag.Get("default"),
				Required: f.Tag.Get("required") == "true", Min: f.Tag.Get("min"), Max: f.Tag.Get("max"), index: i,
			})
		}
	}
	layouts.Store(structType, l)
	return l
}

// Fields lists the fields of a struct type that have a yaml key.
func Fields(structType reflect.Type) []Field { return slices.Clone(layoutOf(structType).fields) }

// Keys lists the keys of a struct type.
func Keys(structType reflect.Type) []string { return slices.Clone(layoutOf(structType).keys) }

// Of returns this field of a struct.
func (f Field) Of(structure reflect.Value) reflect.Value { return structure.Field(f.index) }

// Range describes the bounds, or is empty if there are none.
func (f Field) Range() string {
	switch {
	case f.Min != "" && f.Max != "":
		return "from " + f.Min + " to " + f.Max
	case f.Min != "":
		return "at least " + f.Min
	case f.Max != "":
		return "at most " + f.Max
	}
	return ""
}

func (f Field) checkRange(text string, number float64) error {
	if number < bound(f.Min, math.Inf(-1)) || number > bound(f.Max, math.Inf(1)) {
		return fmt.Errorf("%.20s is out of range; it must be %s", text, f.Range())
	}
	return nil
}

func bound(tag string, none float64) float64 {
	if tag != "" {
		if number, err := strconv.ParseFloat(tag, 64); err == nil {
			return number
		}
	}
	return none
}
