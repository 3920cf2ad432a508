// Package schema describes the content's fields to text editors and to people.
package schema

import (
	"encoding/json"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// node is a JSON Schema, draft 7, which is what editors know best.
type node struct {
	Schema      string           `json:"$schema,omitempty"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Type        []string         `json:"type,omitempty"`
	Default     json.RawMessage  `json:"default,omitempty"`
	Minimum     json.Number      `json:"minimum,omitempty"`
	Maximum     json.Number      `json:"maximum,omitempty"`
	Pattern     string           `json:"pattern,omitempty"`
	Enum        []string         `json:"enum,omitempty"`
	Examples    []string         `json:"examples,omitempty"`
	Items       *node            `json:"items,omitempty"`
	Properties  map[string]*node `json:"properties,omitempty"`
	Required    []string         `json:"required,omitempty"`
	Additional  *bool            `json:"additionalProperties,omitempty"`
}

// FileName is the name of a kind's schema.
func FileName(kind load.Kind) string { return kind.Name + ".schema.json" }

// JSON returns a kind's schema, which suggests the ids in the catalog. It
// requires no key outside a list, because a file may be an override.
func JSON(kind load.Kind, catalog *content.Catalog) ([]byte, error) {
	root := describe(kind.Root, catalog)
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", "Wildbond: "+Place(kind)
	if kind.Name != "world" {
		root.Properties["disabled"] = &node{Type: []string{"boolean"}, Description: "Removes the definition from the game."}
		root.Properties["override"] = &node{Type: []string{"boolean"}, Description: "Whether the file changes the bundled definition of this id, or is your own."}
	}
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}

func describe(f load.Field, catalog *content.Catalog) *node {
	n := &node{Description: f.Doc, Type: []string{"string", "null"}}
	defaultValue, _ := f.Canonical(f.Default)
	switch f.Shape {
	case load.ShapeWhole, load.ShapeNumber:
		n.Type, n.Minimum, n.Maximum = []string{"number"}, json.Number(f.Min), json.Number(f.Max)
		if f.Shape == load.ShapeWhole {
			n.Type = []string{"integer"}
		}
		if f.Optional {
			n.Type = append(n.Type, "null")
		}
	case load.ShapeShare:
		n.Type, n.Minimum, n.Maximum, n.Pattern = []string{"number", "string"}, "0", "1", `^[0-9]*[.,]?[0-9]+ ?%?$`
	case load.ShapeSwitch:
		n.Type = []string{"boolean"}
	case load.ShapeColor:
		n.Pattern = `^(#?([0-9a-fA-F]{3}){1,2})?$`
	case load.ShapeChoice:
		n.Enum = f.Choices
	case load.ShapeFlags:
		n.Type, n.Items, n.Examples = append(n.Type, "array"), &node{Enum: f.Choices}, f.Choices
	case load.ShapeWords:
		n.Type = append(n.Type, "integer", "array")
	case load.ShapeCommands:
		n.Type, n.Items = append(n.Type, "array"), &node{Type: []string{"string"}}
	case load.ShapeID:
		for _, target := range Targets(catalog, f.Refers) {
			n.Examples = append(n.Examples, target.ID)
		}
	case load.ShapeList:
		n.Type, n.Items = []string{"array", "null"}, describe(*f.Item, catalog)
		if f.Item.Shape != load.ShapeGroup {
			n.Type = append(n.Type, n.Items.Type[0])
		}
		for _, inner := range f.Item.Fields {
			if inner.Required {
				n.Items.Required = append(n.Items.Required, inner.Key)
			}
		}
	case load.ShapeGroup:
		n.Type, n.Properties, n.Additional = []string{"object", "null"}, map[string]*node{}, new(false)
		for _, inner := range f.Fields {
			n.Properties[inner.Key] = describe(inner, catalog)
		}
	}
	if f.Default != "" {
		if n.Default = json.RawMessage(defaultValue); n.Type[0] == "string" {
			n.Default, _ = json.Marshal(defaultValue) // a string always can be
		}
	}
	return n
}
