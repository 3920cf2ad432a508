package yamlfile

import (
	"fmt"
	"reflect"
	"strconv"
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

// Fields lists the fields of a struct type that have a yaml key.
func Fields(structType reflect.Type) []Field {
	var fields []Field
	for i := range structType.NumField() {
		f := structType.Field(i)
		if key := f.Tag.Get("yaml"); key != "" && key != "-" {
			fields = append(fields, Field{
				Key: key, Doc: f.Tag.Get("doc"), Type: f.Type, Default: f.Tag.Get("default"),
				Required: f.Tag.Get("required") == "true", Min: f.Tag.Get("min"), Max: f.Tag.Get("max"), index: i,
			})
		}
	}
	return fields
}

// Keys lists the keys of a struct type.
func Keys(structType reflect.Type) []string {
	var keys []string
	for _, f := range Fields(structType) {
		keys = append(keys, f.Key)
	}
	return keys
}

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
	low, noLow := strconv.ParseFloat(f.Min, 64)
	high, noHigh := strconv.ParseFloat(f.Max, 64)
	if noLow == nil && number < low || noHigh == nil && number > high {
		return fmt.Errorf("%.20s is out of range; it must be %s", text, f.Range())
	}
	return nil
}
