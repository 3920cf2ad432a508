package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// prune takes out of bundled definitions the parts that name what a host has taken away, where the
// rest makes sense alone. Setting the whole file back would cost a goat its element along with its later form.
func (l *loading) prune() {
	element := func(n *yamlfile.Node) error { return l.takenAway(n, defs.Elements, "element") }
	item := func(n *yamlfile.Node) error { return l.takenAway(valueOf(n, "item"), defs.Items, "item") }
	l.pruneKey(defs.Entities, "element", element)
	l.pruneKey(defs.Entities, "evolves", func(way *yamlfile.Node) error { return cmp.Or(l.unfitToFight(valueOf(way, "into")), item(way)) })
	l.pruneKey(defs.Elements, "strongAgainst", element)
	l.pruneKey(defs.Trials, "prizes", item)
	l.pruneKey(defs.Trials, "waves", func(wave *yamlfile.Node) (err error) {
		for _, mob := range valueOf(wave, "mobs").Items {
			err = cmp.Or(err, l.unfitToFight(mob))
		}
		return err
	})
}

// pruneKey drops a key's value, or the items of its list, for which unfit gives a reason.
func (l *loading) pruneKey(home defs.Folder, key string, unfit func(*yamlfile.Node) error) {
	for _, id := range l.Enabled(home) {
		def, lowest := l.Defs[home][id], l.Files[home.Stem(id)+".yaml"][0]
		if def.Node == nil || lowest.Override {
			continue
		}
		value, rest := def.Node.Take(key)
		if value == nil || value.At.File != lowest.Label {
			continue
		}
		drop := func(part *yamlfile.Node) bool {
			err := unfit(part)
			if err != nil {
				// What follows a semicolon is advice for mending the file, which is not the host's to mend.
				why, _, _ := strings.Cut(err.Error(), "; ")
				l.Warnf(part.At, "%s: this part is left out, because it does not fit your content: %s", key, why)
			}
			return err != nil
		}
		if value.Items == nil {
			if drop(value) {
				def.Node = rest
			}
		} else if kept := slices.DeleteFunc(slices.Clone(value.Items), drop); len(kept) < len(value.Items) {
			list := &yamlfile.Node{Kind: value.Kind, At: value.At, Items: kept}
			rest.Entries = append(rest.Entries, yamlfile.Entry{Key: key, At: value.At, Value: list})
			def.Node = rest
		}
	}
}

// valueOf returns an empty node for a key that is not there.
func valueOf(n *yamlfile.Node, key string) *yamlfile.Node {
	value, _ := n.Take(key)
	return cmp.Or(value, &yamlfile.Node{})
}

// takenAway explains why an id is disabled, left out or replaced. An unknown one is the binder's to report.
func (l *loading) takenAway(id *yamlfile.Node, home defs.Folder, noun string) error {
	if _, withheld := l.Withheld[home.Stem(id.Text)+".yaml"]; !withheld && l.Defs[home][id.Text] == nil {
		return nil
	}
	return l.FindID(id.At, home, noun, id.Text)
}

// unfitToFight is takenAway for a mob, which a host may also have made friendly.
func (l *loading) unfitToFight(id *yamlfile.Node) error {
	def := l.Defs[defs.Entities][id.Text]
	if def != nil && def.File.Override && source.TextIn(def.Node, "aggression") == string(content.Friendly) {
		return fmt.Errorf("the mob %q is friendly in %s", id.Text, def.File.Label)
	}
	return l.takenAway(id, defs.Entities, "mob")
}
