package content

import (
	"strings"

	"github.com/wildbond/wildbond/shared/formula"
)

// PublicClass is what a client knows of a player's class.
type PublicClass struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Art         Art    `json:"art"`
}

// Of returns the part of c for a class, or nil if players cannot be of it.
func (c *ClassTunings) Of(class formula.Class) *ClassTuning {
	switch class {
	case formula.Warrior:
		return &c.Warrior
	case formula.Assassin:
		return &c.Assassin
	case formula.Mage:
		return &c.Mage
	case formula.Cleric:
		return &c.Cleric
	}
	return nil
}

// ClassName returns what players call a class.
func (c *Catalog) ClassName(class formula.Class) string {
	return className(c.World.Player.Classes.For(class).Name, class)
}

// ClassName returns what players call a class. p may be nil.
func (p *Public) ClassName(class formula.Class) string {
	if p == nil {
		return className("", class)
	}
	return className(p.Classes[class].Name, class)
}

// ClassNoun is ClassName for the middle of a sentence.
func (c *Catalog) ClassNoun(class formula.Class) string { return classNoun(c.ClassName(class), class) }

// ClassNoun is ClassName for the middle of a sentence.
func (p *Public) ClassNoun(class formula.Class) string { return classNoun(p.ClassName(class), class) }

func className(written string, class formula.Class) string {
	if id := string(class); written == "" && id != "" {
		return strings.ToUpper(id[:1]) + id[1:]
	}
	return written
}

// classNoun leaves a host's own name as it is written, since it may be a proper noun.
func classNoun(name string, class formula.Class) string {
	if name == className("", class) {
		return string(class)
	}
	return name
}

func (c *Catalog) publicClasses() map[formula.Class]PublicClass {
	classes := map[formula.Class]PublicClass{}
	for _, class := range formula.PlayerClasses() {
		own := c.World.Player.Classes.For(class)
		own.Art.File = c.PlayerArt[class]
		classes[class] = PublicClass{c.ClassName(class), own.Description, own.Art.published()}
	}
	return classes
}
