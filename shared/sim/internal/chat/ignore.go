package chat

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

const (
	// maxIgnored bounds a player's ignore list, and longestName each entry, in characters.
	maxIgnored  = 100
	longestName = 40
)

func (r *Record) index(name string) int {
	return slices.IndexFunc(r.Ignored, func(ignored string) bool { return strings.EqualFold(ignored, name) })
}

// Ignores reports whether a name is on the list.
func (r *Record) Ignores(name string) bool { return r.index(name) >= 0 }

// Ignores reports whether a player ignores another.
func (c *Chat) Ignores(player *world.Entity, name string) bool {
	return c.records.Get(player).Ignores(name)
}

// followRenames keeps a player ignoring those who have changed their names.
func (c *Chat) followRenames(player *world.Entity, m *game.Renamed) error {
	r := c.records.Get(player)
	for _, change := range m.Names {
		if i := r.index(change.Old); i >= 0 {
			if r.Ignored = slices.Delete(r.Ignored, i, i+1); !r.Ignores(change.New) && change.New != player.Name {
				r.Ignored = slices.Insert(r.Ignored, i, change.New)
			}
		}
	}
	return nil
}

// Forget takes deleted players off a player's list, and reports whether any was on it.
func (c *Chat) Forget(player *world.Entity, gone departed.Names) bool {
	r := c.records.Get(player)
	before := len(r.Ignored)
	r.Ignored = slices.DeleteFunc(r.Ignored, gone.Has)
	return len(r.Ignored) < before
}

func (c *Chat) ignore(player *world.Entity, name string) error {
	switch ignored := c.records.Get(player).Ignored; {
	case name != "":
		return c.toggleIgnore(player, name)
	case len(ignored) == 0:
		c.world.Tell(player, notice.IgnoringNobody)
	default:
		c.world.Tell(player, notice.IgnoredList(strings.Join(ignored, ", ")))
	}
	return nil
}

func (c *Chat) toggleIgnore(player *world.Entity, name string) error {
	r := c.records.Get(player)
	switch i := r.index(name); {
	case name == "" || strings.ContainsFunc(name, unicode.IsSpace) || utf8.RuneCountInString(name) > longestName || !command.Printable(name):
		return command.ErrUsage
	case i >= 0:
		r.Ignored = slices.Delete(r.Ignored, i, i+1)
		c.world.Tell(player, notice.NoLongerIgnoring(name))
	case strings.EqualFold(name, player.Name):
		return notice.IgnoreSelf
	case len(r.Ignored) >= maxIgnored:
		return notice.IgnoreListFull(notice.Count(maxIgnored))
	default:
		r.Ignored = append(r.Ignored, name)
		c.world.Tell(player, notice.Ignoring(name))
	}
	c.commits.Together(player) // those who write from other maps go by the save
	return nil
}

// panel is silent until somebody is ignored: a client forgets the list with each map.
func (c *Chat) panel(player *world.Entity) feature.Panel {
	var sent []string
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if ignored := c.records.Get(player).Ignored; !slices.Equal(ignored, sent) {
			sent = slices.Clone(ignored)
			screen.Frame.Add(&game.Ignored{Names: sent})
		}
	}}
}
