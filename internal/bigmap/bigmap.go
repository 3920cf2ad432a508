// Package bigmap makes large maps as a host's content, for tests and benchmarks.
package bigmap

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

// The map's id, its file, and the room at its centre, which is open ground.
const (
	ID       = "vast"
	File     = "maps/vast.tmx"
	Clearing = "vast_clearing"
)

const (
	tilePixels = 64
	// clearingReach is half the clearing's side, in blocks.
	clearingReach = 4
	// firstProp is the number of the first tile of the bundled props.tsx.
	firstProp = 1000
)

// Shape says what a map holds. The same shape always gives the same files.
type Shape struct {
	// Side is in blocks, and at least 16.
	Side int
	// Grounds counts the kinds of ground, and Patch is the side of a patch of one
	// kind. With a Patch of 1 every tile is rolled by itself.
	Grounds, Patch int
	// Overlays counts the tile layers above the first, each of which paints a few tiles.
	Overlays int
	// Rooms cover the map in a grid, all in the zone "vast". Portals lead to the clearing.
	Props, Rooms, Portals int
	// Objects is more XML for the object layer.
	Objects string
}

// Country is a map as an author might draw it: a prop for every 100 tiles, and a room for every 64 × 64.
func Country(side int) Shape {
	return Shape{Side: side, Grounds: 12, Patch: 8, Props: side * side / 100, Rooms: side * side / 4096, Portals: 4}
}

// Crammed is at the limits of side, grounds, layers and elements, with no two tiles alike for long.
func Crammed() Shape {
	return Shape{Side: 2048, Grounds: 256, Patch: 1, Overlays: 31, Props: 496000, Rooms: 1024, Portals: 4}
}

// Warren spends the limit of elements on rooms and portals.
func Warren() Shape { return Shape{Side: 2048, Grounds: 12, Patch: 8, Rooms: 83000, Portals: 83000} }

// Heap returns the XML of props that all stand beside the clearing of a map, in sizes up to the map's own.
func Heap(side, props int) string {
	var b strings.Builder
	for i := range props {
		size := tilePixels + i*i%(side*tilePixels-tilePixels)
		fmt.Fprintf(&b, `<object gid="%d" x="%d" y="%d" width="%d" height="%[4]d"/>`+"\n",
			firstProp, (side/2+2*clearingReach)*tilePixels, side/2*tilePixels, size)
	}
	return b.String()
}

// Files returns the text of the map and of its ground tileset, by path.
func (s Shape) Files() map[string]string {
	dice := rand.New(rand.NewPCG(1, uint64(s.Side)))
	var b strings.Builder
	fmt.Fprintf(&b, `<map orientation="orthogonal" width="%d" height="%[1]d" tilewidth="%d" tileheight="%[2]d">
<properties><property name="name" value="The Vast"/></properties>
<tileset firstgid="1" source="vast.tsx"/>
<tileset firstgid="%d" source="props.tsx"/>
`, s.Side, tilePixels, firstProp)
	s.writeGround(&b, dice)
	for range s.Overlays {
		s.writeOverlay(&b, dice)
	}
	b.WriteString("<objectgroup>\n")
	s.writeObjects(&b, dice)
	b.WriteString(s.Objects + "</objectgroup>\n</map>\n")
	return map[string]string{File: b.String(), "maps/vast.tsx": s.tileset(dice)}
}

func (s Shape) tileset(dice *rand.Rand) string {
	kinds := [][2]string{
		{"grass", "none"}, {"plain", "none"}, {"snow", "none"}, {"rock", "none"}, {"grass", "none"}, {"water", "low"}, {"plain", "none"}, {"rock", "cliff"},
	}
	text := fmt.Sprintf(`<tileset name="vast" tilecount="%d">`, s.Grounds)
	for id := range s.Grounds {
		kind, color := kinds[id%len(kinds)], 0x406040+dice.IntN(1<<24)&0x7f7f7f
		text += fmt.Sprintf(`
<tile id="%d" type="ground_%[1]d"><properties><property name="color" value="#%06x"/><property name="edgeColor" value="#%06x"/>`+
			`<property name="surface" value="%s"/><property name="obstacle" value="%s"/></properties></tile>`, id, color, color-0x202020, kind[0], kind[1])
	}
	return text + "\n</tileset>\n"
}

// inClearing reports whether a tile is in the clearing, or within margin blocks of it.
func (s Shape) inClearing(x, y, margin int) bool {
	return max(x-s.Side/2, s.Side/2-1-x, y-s.Side/2, s.Side/2-1-y) < clearingReach+margin
}

func (s Shape) writeGround(b *strings.Builder, dice *rand.Rand) {
	b.WriteString(`<layer name="ground"><data encoding="csv">`)
	patches := make([]int, s.Side/s.Patch+1)
	for y := range s.Side {
		for i := 0; y%s.Patch == 0 && i < len(patches); i++ {
			patches[i] = dice.IntN(s.Grounds)
		}
		b.WriteByte('\n')
		for x := range s.Side {
			ground := patches[x/s.Patch]
			if s.inClearing(x, y, 0) {
				ground = 0
			}
			b.WriteString(strconv.Itoa(ground + 1))
			if x < s.Side-1 || y < s.Side-1 {
				b.WriteByte(',')
			}
		}
	}
	b.WriteString("\n</data></layer>\n")
}

// writeOverlay packs its layer, since few of them would fit in a file as CSV.
func (s Shape) writeOverlay(b *strings.Builder, dice *rand.Rand) {
	const bytesPerTile = 4
	tiles := make([]byte, s.Side*s.Side*bytesPerTile)
	for range s.Side {
		if x, y := s.place(dice); s.Grounds > 1 {
			tiles[(y*s.Side+x)*bytesPerTile] = byte(1 + dice.IntN(s.Grounds-1))
		}
	}
	var packed bytes.Buffer
	// The level is valid, and a bytes.Buffer takes every write.
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = w.Write(tiles)
	_ = w.Close()
	fmt.Fprintf(b, `<layer name="overlay"><data encoding="base64" compression="zlib">%s</data></layer>`+"\n", base64.StdEncoding.EncodeToString(packed.Bytes()))
}

// place returns a tile from which no prop reaches into the clearing.
func (s Shape) place(dice *rand.Rand) (x, y int) {
	for {
		if x, y = dice.IntN(s.Side), dice.IntN(s.Side); !s.inClearing(x, y, 2) {
			return x, y
		}
	}
}

func (s Shape) writeObjects(b *strings.Builder, dice *rand.Rand) {
	centre := s.Side / 2 * tilePixels
	fmt.Fprintf(b, `<object type="spawn" x="%d" y="%[1]d"/>
<object type="room" name="%s" x="%d" y="%[3]d" width="%d" height="%[4]d"/>
`, centre, Clearing, centre-clearingReach*tilePixels, 2*clearingReach*tilePixels)
	for range s.Props {
		const treesAndRocks = 6
		x, y := s.place(dice)
		fmt.Fprintf(b, `<object gid="%d" x="%d" y="%d"/>`+"\n",
			firstProp+dice.IntN(treesAndRocks), x*tilePixels+dice.IntN(tilePixels), y*tilePixels+dice.IntN(tilePixels))
	}
	across := int(math.Ceil(math.Sqrt(float64(s.Rooms))))
	for i := range s.Rooms {
		side := s.Side * tilePixels / across
		fmt.Fprintf(b, `<object type="room" name="vast_%d" x="%d" y="%d" width="%d" height="%[4]d">`+
			`<properties><property name="zone" value="vast"/></properties></object>`+"\n", i, i%across*side, i/across*side, side)
	}
	for range s.Portals {
		x, y := s.place(dice)
		fmt.Fprintf(b, `<object type="portal" x="%d" y="%d" width="%d" height="%[3]d">`+
			`<properties><property name="to" value="%s"/></properties></object>`+"\n", x*tilePixels, y*tilePixels, tilePixels, Clearing)
	}
}
