package content

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/terrain"
)

// What an abridged map keeps. With the tiles of the largest map, and every byte
// of text escaped as six, that is still well under MaxFileBytes.
const (
	abridgedPlaces    = 10000
	abridgedTextBytes = 200
	// abridgedNotice starts each title, since the minimap shows one at all times.
	abridgedNotice = "Update your client! "
)

// JSON returns the map as clients fetch it that know no compact form, with texts
// that name the default keys. A map that would be too large for them is
// abridged: it plays the same, but shows no props, only so many rooms and
// portals, and a plea to update.
func (m *Map) JSON() (data []byte, abridged bool, err error) {
	m = m.withDefaultKeys()
	// Those clients show no image tiles either, though they must see what blocks the way.
	if m.Art != nil && m.Art.Painted {
		m.paintFootprints()
	}
	if m.leastJSONBytes() <= MaxFileBytes {
		if data, err = json.Marshal(m); len(data) <= MaxFileBytes {
			return data, false, err
		}
	}
	data, err = json.Marshal(m.abridged())
	return data, true, err
}

// leastJSONBytes spares writing out most maps that are too large.
func (m *Map) leastJSONBytes() int {
	n := (len(m.Tiles) + len(m.Obstacles)) * 4 / 3 // base64
	for _, p := range m.Props {
		n += len(p.Art) + len(`{"art":"","at":[],"size":[1,1]},`)
	}
	return n
}

func (m *Map) abridged() *Map {
	clip := func(text string) string { return strings.ToValidUTF8(text[:min(len(text), abridgedTextBytes)], "") }
	short := *m
	short.Name, short.Props, short.Index = abridgedNotice+clip(m.Name), nil, nil
	short.Portals = m.Portals[:min(len(m.Portals), abridgedPlaces)]
	short.Rooms = slices.Clone(m.Rooms[:min(len(m.Rooms), abridgedPlaces)])
	for i, room := range short.Rooms {
		short.Rooms[i].Title, short.Rooms[i].Description = abridgedNotice+clip(room.Title), clip(room.Description)
	}
	short.Grounds = slices.Clone(m.Grounds)
	for i, ground := range short.Grounds {
		short.Grounds[i].Name = clip(ground.Name)
	}
	short.paintFootprints()
	return &short
}

// paintFootprints gives the tiles that props block a ground of their own, so that
// nobody walks into what they cannot see. With no number to spare, the last two grounds share one.
func (m *Map) paintFootprints() {
	number, grounds := uint8(min(len(m.Grounds), maxCompactGrounds-1)), m.Grounds
	tiles := slices.Clone(m.Tiles)
	for i, ground := range m.Tiles {
		if m.Obstacles[i] > grounds[ground].Obstacle {
			tiles[i] = number
		} else if ground == number {
			tiles[i] = number - 1
		}
	}
	footprint := Ground{Name: "footprint", Color: "#3c4a38", EdgeColor: "#232b21", Surface: SurfacePlain, Obstacle: terrain.Low}
	m.Tiles, m.Grounds = tiles, slices.Concat(grounds[:number], []Ground{footprint})
}
