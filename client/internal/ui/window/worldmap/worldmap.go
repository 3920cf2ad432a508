// Package worldmap is the window that shows a whole map, with its places and who is where.
package worldmap

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

// In logical pixels.
const listWidth, leastFace = 140, 400

type window struct {
	fetch func(content.Hash) ([]byte, error)
	// chosen is empty for the player's own map, whichever that is.
	chosen content.MapID
	// others holds at most the one map that is being looked at. It and page go when the window closes.
	others *picture.Shelf[content.Map]
	page   *page
	scroll kit.Scroll
	panes  desk.Panes
}

// Window returns the world map. It calls fetch in the background, for maps that the player is not on.
func Window(fetch func(content.Hash) ([]byte, error)) desk.Window {
	fresh := window{fetch: fetch, panes: desk.Panes{Details: true}}
	w := new(fresh)
	return desk.Window{
		Action: keymap.WorldMap, Title: "World map", Icon: "icons/map.svg", Size: gmath.Vec{X: 760, Y: 480}, Draw: w.draw,
		Heading: func(v *desk.View) string { return nameOf(cmp.Or(w.chosen, v.Map.ID), v) },
		Opened:  func(id string) { w.chosen, w.panes.Details = content.MapID(id), true },
		Closed:  func(*desk.View) { *w = fresh },
	}
}

// Open carries out /map. It reports whether name, which may be empty, is part of a listed map's name.
func Open(name string, v *desk.View) bool {
	if name == "" {
		v.Desk.OpenFor(keymap.WorldMap, "")
		return true
	}
	ids, name := listed(v), strings.ToLower(name)
	for _, matches := range [...]func(whole, part string) bool{strings.EqualFold, strings.Contains} {
		for _, id := range ids {
			if matches(strings.ToLower(nameOf(id, v)), name) || matches(string(id), name) {
				v.Desk.OpenFor(keymap.WorldMap, string(id))
				return true
			}
		}
	}
	return false
}

func nameOf(id content.MapID, v *desk.View) string {
	if id == v.Map.ID {
		return v.Map.Name
	}
	return cmp.Or(v.Catalog.Directions.Names[id], phrase.Capitalised(id))
}

func isListed(id content.MapID, v *desk.View) bool {
	_, named := v.Catalog.Directions.Names[id]
	return id == v.Map.ID || named || v.Catalog.Directions.Names == nil && v.Catalog.Maps[id] != ""
}

// listed returns the maps that can be looked at, by name.
func listed(v *desk.View) []content.MapID {
	ids := slices.DeleteFunc(slices.Collect(maps.Keys(v.Catalog.Maps)), func(id content.MapID) bool { return !isListed(id, v) })
	slices.SortFunc(ids, func(a, b content.MapID) int {
		return cmp.Or(cmp.Compare(nameOf(a, v), nameOf(b, v)), cmp.Compare(a, b))
	})
	return ids
}

func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if !isListed(w.chosen, v) {
		w.chosen = ""
	}
	face := gmath.Rect{Max: size}
	if ids := listed(v); len(ids) > 1 {
		var list gmath.Rect
		if list, face = w.panes.Lay(c, face, listWidth, leastFace, "All maps"); !list.IsEmpty() {
			c.Page("maps", list, 4, &w.scroll, func(c kit.Canvas, col *kit.Column) { w.drawList(c.Named("maps"), col, ids, v) })
		}
	}
	if face.IsEmpty() {
		return
	}
	c.Fill(face, 0, kit.Night)
	switch m, done := w.shown(c, v); {
	case !done:
		desk.DrawEmpty(c, face, "icons/map.svg", "Fetching the map…", "")
	case m == nil:
		desk.DrawEmpty(c, face, "icons/map.svg", "This map cannot be shown", "The server's file for it is damaged.")
	default:
		if w.page == nil || w.page.area != m {
			w.page = &page{area: m}
		}
		if to := w.page.draw(c.Clipped(face).At(face.Min, 1), face.Size(), v); to != "" {
			w.chosen = to
		}
	}
}

func (w *window) drawList(c kit.Canvas, col *kit.Column, ids []content.MapID, v *desk.View) {
	const badge, padding = 16, 6
	for _, id := range ids {
		name, members := desk.Lines{{Text: nameOf(id, v), Style: kit.Style{Size: kit.SmallSize, Bold: true}}}, len(membersOn(id, v))
		width, emphasis := col.Width()-2*padding-badge*float64(min(members, 1)), kit.Ordinary
		if id == v.Map.ID {
			width -= badge
		}
		if id == cmp.Or(w.chosen, v.Map.ID) {
			emphasis = kit.Main
		}
		r := col.Next(max(c.Target(30), name.Height(c, width)+padding))
		if c.ButtonFace(string(id), r, emphasis).Clicked {
			w.chosen, w.panes.Details = id, true
		}
		row := kit.NewRow(kit.Pad(r, padding, 0), 0)
		if id == v.Map.ID {
			c.Icon("marks/star.svg", kit.Middle(row.Last(badge), 14, 14), kit.White)
		}
		if members > 0 {
			drawDisc(c, kit.Middle(row.Last(badge), badge, badge), strconv.Itoa(members), kit.Cyan, kit.Night)
		}
		name.Draw(c, row.Rest())
	}
}

// shown returns the chosen map. Until it has arrived done is false, and a broken one is nil.
func (w *window) shown(c kit.Canvas, v *desk.View) (m *content.Map, done bool) {
	if w.chosen == "" || w.chosen == v.Map.ID {
		w.others = nil
		return v.Map, true
	}
	hash, read := v.Catalog.CompactMaps[w.chosen], content.ReadCompactMap
	if hash == "" {
		hash, read = v.Catalog.Maps[w.chosen], readJSON
	}
	if w.others == nil {
		w.others = picture.NewShelf(w.fetch, read)
	}
	w.others.Retain(func(kept content.Hash) bool { return kept == hash })
	return w.others.Get(hash, c.Now)
}

// readJSON reads an older server's map.
func readJSON(data []byte) (*content.Map, error) {
	m := new(content.Map)
	if err := json.Unmarshal(data, m); err != nil {
		return nil, err
	}
	m.Reindex()
	return m, nil
}
