package content

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/terrain"
)

// The compact form of a map is compactMagic and then the fields, in the order of
// Map.Compact. A count is a varint. A text is its length and its bytes. A number
// is the varint of its float64 with the bytes reversed, which is exact, and short
// for a round one. It is laid out for gzip, which HTTP adds.
const compactMagic = "WBMAP1\n"

// What a compact map may claim. The loader's limits lie within these.
const (
	maxCompactSide    = 2048
	maxCompactGrounds = 256
	maxCompactObjects = 500000
	// maxCompactNumber is in blocks. A prop may stand well off the map.
	maxCompactNumber = 4 * maxCompactSide
)

// An obstacle takes two bits.
const obstacleBits, obstaclesPerByte = 2, 4

// Compact returns the map as clients fetch it, with texts that name the default
// keys. The map must be whole, as the loader makes it.
func (m *Map) Compact() ([]byte, error) {
	m = m.withDefaultKeys()
	w := compactWriter(compactMagic)
	w.texts(string(m.ID), m.Name)
	w.count(m.Width)
	w.count(m.Height)
	w.vecs(m.Spawn)
	w.count(len(m.Grounds))
	for _, g := range m.Grounds {
		w.texts(g.Name, string(g.Color), string(g.EdgeColor), string(g.InnerColor), string(g.Surface))
		w.count(int(g.Obstacle))
	}
	// An obstacle is written as its difference from the ground's, which is 0 but for props.
	raised := make([]byte, (len(m.Tiles)+obstaclesPerByte-1)/obstaclesPerByte)
	for i, ground := range m.Tiles {
		raised[i/obstaclesPerByte] |= byte(m.Obstacles[i]^m.Grounds[ground].Obstacle) << (i % obstaclesPerByte * obstacleBits)
	}
	w = append(append(w, m.Tiles...), raised...)
	w.props(m.Props)
	w.count(len(m.Rooms))
	for _, room := range m.Rooms {
		w.texts(string(room.ID), room.Title, room.Description, string(room.Zone))
		w.vecs(room.Area.Min, room.Area.Max)
		w.switches(room.NoRoam, room.Safe)
		w.switches(room.Secret, false)
	}
	w.count(len(m.Portals))
	for _, portal := range m.Portals {
		w.vecs(portal.Area.Min, portal.Area.Max)
		w.texts(string(portal.To))
	}
	if m.Art != nil {
		w.art(m.Art)
	}
	w.lights(m.Lights)
	return w, checkFileSize(w)
}

type compactWriter []byte

func (w *compactWriter) count(n int) { *w = binary.AppendUvarint(*w, uint64(n)) }

func (w *compactWriter) texts(texts ...string) {
	for _, text := range texts {
		w.count(len(text))
		*w = append(*w, text...)
	}
}

func (w *compactWriter) number(n float64) {
	*w = binary.AppendUvarint(*w, bits.ReverseBytes64(math.Float64bits(n)))
}

func (w *compactWriter) vecs(vecs ...gmath.Vec) {
	for _, v := range vecs {
		w.number(v.X)
		w.number(v.Y)
	}
}

func (w *compactWriter) switches(first, second bool) {
	n := 0
	if first {
		n |= 1
	}
	if second {
		n |= 2
	}
	w.count(n)
}

// props writes the pictures, each once, and then what each prop looks like, and then where each stands.
func (w *compactWriter) props(props []Prop) {
	var pictures []string
	numbers := map[Hash]int{}
	for _, p := range props {
		if _, seen := numbers[p.Art]; !seen {
			numbers[p.Art], pictures = len(pictures), append(pictures, string(p.Art))
		}
	}
	w.count(len(pictures))
	w.texts(pictures...)
	w.count(len(props))
	for _, p := range props {
		w.count(numbers[p.Art])
		w.vecs(p.Size)
		w.switches(p.Flipped, p.Flat)
	}
	for _, p := range props {
		w.vecs(p.At)
	}
}

// ReadCompactMap reads what Map.Compact wrote. It trusts nothing: it allocates
// only in proportion to data, and any map that it returns is safe to draw and walk on.
func ReadCompactMap(data []byte) (*Map, error) {
	rest, ok := bytes.CutPrefix(data, []byte(compactMagic))
	if !ok {
		return nil, errors.New("this is not a compact map")
	}
	r := &compactReader{rest: rest}
	m := &Map{
		ID: MapID(r.text()), Name: r.text(),
		Width: r.count("the width", maxCompactSide), Height: r.count("the height", maxCompactSide), Spawn: r.vec(),
	}
	m.Grounds = readList(r, "grounds", maxCompactGrounds, 6, func() Ground {
		return Ground{
			Name: r.text(), Color: Color(r.text()), EdgeColor: Color(r.text()), InnerColor: Color(r.text()),
			Surface: Surface(r.text()), Obstacle: terrain.Obstacle(r.count("an obstacle", int(terrain.Cliff))),
		}
	})
	r.tiles(m)
	m.Props = r.props()
	m.Rooms = readList(r, "rooms", maxCompactObjects, 10, func() Room {
		room := Room{ID: RoomID(r.text()), Title: r.text(), Description: r.text(), Zone: ZoneID(r.text()), Area: r.rect()}
		room.NoRoam, room.Safe = r.switches()
		room.Secret, _ = r.switches()
		return room
	})
	m.Portals = readList(r, "portals", maxCompactObjects, 5, func() Portal { return Portal{Area: r.rect(), To: RoomID(r.text())} })
	if rest, follows := bytes.CutPrefix(r.rest, []byte(artMagic)); follows {
		r.rest = rest
		m.Art = r.art()
	}
	m.Lights = r.lights()
	if len(r.rest) > 0 {
		r.failf("%d bytes follow its end", len(r.rest))
	}
	if r.err != nil {
		return nil, fmt.Errorf("the compact map is damaged: %w", r.err)
	}
	m.Reindex()
	return m, nil
}

// compactReader keeps its first error, and reads only zeros after it.
type compactReader struct {
	rest []byte
	err  error
}

func (r *compactReader) failf(format string, args ...any) {
	if r.err == nil {
		r.rest, r.err = nil, fmt.Errorf(format, args...)
	}
}

func (r *compactReader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.failf("it ends early")
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *compactReader) varint() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failf("it ends early, or has a number that never ends")
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *compactReader) count(what string, limit int) int {
	n := r.varint()
	if limit < 0 || n > uint64(limit) {
		r.failf("it claims %d for %s, where the most is %d", n, what, limit)
		return 0
	}
	return int(n)
}

func (r *compactReader) text() string {
	return string(r.take(r.count("a text's length", MaxFileBytes)))
}

func (r *compactReader) number() float64 {
	// Written this way round, the test also refuses NaN.
	if n := math.Float64frombits(bits.ReverseBytes64(r.varint())); math.Abs(n) <= maxCompactNumber {
		return n
	}
	r.failf("something lies far outside it")
	return 0
}

func (r *compactReader) vec() gmath.Vec   { return gmath.Vec{X: r.number(), Y: r.number()} }
func (r *compactReader) rect() gmath.Rect { return gmath.Rect{Min: r.vec(), Max: r.vec()} }

func (r *compactReader) switches() (first, second bool) {
	n := r.count("two switches", 3)
	return n&1 != 0, n&2 != 0
}

// readList returns nil for an empty list. An item takes at least leastBytes.
func readList[T any](r *compactReader, what string, limit, leastBytes int, item func() T) []T {
	n := r.count(what, min(limit, len(r.rest)/leastBytes))
	if n == 0 {
		return nil
	}
	list := make([]T, n)
	for i := 0; i < n && r.err == nil; i++ {
		list[i] = item()
	}
	return list
}

func (r *compactReader) tiles(m *Map) {
	n := m.Width * m.Height
	if n == 0 {
		r.failf("it has no tiles")
	}
	m.Tiles = bytes.Clone(r.take(n))
	raised := r.take((n + obstaclesPerByte - 1) / obstaclesPerByte)
	if r.err != nil {
		return
	}
	m.Obstacles = make([]terrain.Obstacle, n)
	for i, ground := range m.Tiles {
		if int(ground) >= len(m.Grounds) {
			r.failf("a tile has the ground %d, of %d", ground, len(m.Grounds))
			return
		}
		difference := raised[i/obstaclesPerByte] >> (i % obstaclesPerByte * obstacleBits) & (1<<obstacleBits - 1)
		m.Obstacles[i] = m.Grounds[ground].Obstacle ^ terrain.Obstacle(difference)
	}
}

func (r *compactReader) props() []Prop {
	pictures := readList(r, "pictures", maxCompactObjects, 1, r.text)
	props := readList(r, "props", maxCompactObjects, 6, func() (p Prop) {
		picture := r.count("a prop's picture", len(pictures)-1)
		if p.Size = r.vec(); min(p.Size.X, p.Size.Y) <= 0 {
			r.failf("a prop has no size")
			return p
		}
		p.Art = Hash(pictures[picture])
		p.Flipped, p.Flat = r.switches()
		return p
	})
	for i := range props {
		props[i].At = r.vec()
	}
	return props
}
