package schema

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load"
)

// Row is a line of the field reference.
type Row struct{ Key, Value, Default, Doc string }

// Place returns where a kind's files lie, such as "items/<id>.yaml".
func Place(kind load.Kind) string {
	stem, _ := kind.Stem("0") // a valid id
	return strings.ReplaceAll(stem, "0", "<id>") + ".yaml"
}

// Rows lists every key of a kind.
func Rows(kind load.Kind) []Row { return rows(kind.Root, "") }

func rows(group load.Field, prefix string) (all []Row) {
	for _, f := range group.Fields {
		row := Row{prefix + f.Key, value(f), f.Default, f.Doc}
		if f.Required {
			row.Default = "required"
		}
		if f.Shape != load.ShapeGroup || f.Doc != "" {
			all = append(all, row)
		}
		if all = append(all, rows(f, row.Key+".")...); f.Item != nil {
			all = append(all, rows(*f.Item, row.Key+"[].")...)
		}
	}
	return all
}

var shapeWords = map[load.Shape]string{
	load.ShapeWhole: "whole number", load.ShapeSwitch: "true or false", load.ShapeColor: "colour",
	load.ShapeGroup: "keys", load.ShapeShare: "share, as 0.3 or 30%",
}

func value(f load.Field) string {
	words := cmp.Or(shapeWords[f.Shape], string(f.Shape))
	switch {
	case f.Item != nil:
		return "list: " + value(*f.Item)
	case f.Shape == load.ShapeID:
		return f.Noun + " id"
	case f.Shape == load.ShapeFlags:
		return "any of " + strings.Join(f.Choices, ", ")
	case f.Choices != nil:
		return strings.Join(f.Choices, ", ")
	case f.Min != "" && f.Max != "":
		return words + ", from " + f.Min + " to " + f.Max
	case f.Min != "":
		return words + ", at least " + f.Min
	case f.Max != "":
		return words + ", at most " + f.Max
	}
	return words
}

// Markdown returns the whole field reference.
func Markdown(kinds []load.Kind) []byte {
	page := []byte("# Wildbond's content fields\n")
	for _, kind := range kinds {
		page = fmt.Appendf(page, "\n## `%s`\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", Place(kind))
		for _, row := range Rows(kind) {
			page = fmt.Appendf(page, "| `%s` | %s | %s | %s |\n", row.Key, row.Value, row.Default, row.Doc)
		}
	}
	return page
}
