package defs

import (
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/formula"
)

// Classes lists those that a file can name.
func Classes() []formula.Class { return append(formula.PlayerClasses(), formula.Classless) }

// Weekdays is indexed by time.Weekday.
var Weekdays = []string{"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"}

// ItemsOf takes anything but a list as a list of one.
func ItemsOf(n *yamlfile.Node) []*yamlfile.Node {
	if n.Kind == yamlfile.List {
		return n.Items
	}
	return []*yamlfile.Node{n}
}
