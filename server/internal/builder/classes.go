package builder

import (
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
)

// classesKey is the part of world.yaml that has a page for each class.
const classesKey = "player.classes"

func classKey(class formula.Class) string { return classesKey + "." + string(class) }

func classKinds(world load.Kind) (kinds []*kind) {
	for _, class := range formula.PlayerClasses() {
		key := classKey(class) + "."
		kinds = append(kinds, &kind{
			Kind: world, class: class, menu: "Classes", Slug: string(class), Title: form.Title(string(class)), HasPicture: true,
			About: "The name, picture and strength of a class.",
			sections: []section{
				{Title: "Details", keys: []string{key + "name", key + "description", key + "health", key + "attackPower"}},
				{Title: "Art", keys: []string{key + "art"}, Tool: "picture"},
			},
		})
	}
	return kinds
}

// within reports whether a field's name is a key, or lies under it.
func within(name, key string) bool {
	rest, ok := strings.CutPrefix(name, key)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// titleOf is a kind's name in the menu.
func (v *visit) titleOf(k *kind) string {
	if k.class == "" || v.view.Catalog == nil {
		return k.Title
	}
	return v.view.Catalog.ClassName(k.class)
}

// nameClasses gives the pickers of a class the names that the content has for them.
func (e *editor) nameClasses() {
	in := e.Form.Find("class")
	if in == nil {
		return
	}
	for i, option := range in.Options {
		if name := e.visit.view.Catalog.World.Player.Classes.For(formula.Class(option.Value)).Name; name != "" && name != option.Label {
			in.Options[i].Label = name + " (" + option.Value + ")"
		}
	}
}
