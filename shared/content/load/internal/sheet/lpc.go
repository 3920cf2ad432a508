package sheet

import (
	"image"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

const lpcCell = 64

// lpcRows is an animation of the Liberated Pixel Cup's universal sheet: a row for each direction.
type lpcRows struct {
	name string
	// row is the first, and from and frames its columns.
	row, from, frames, millis int
}

// lpcAnimations lists the choices for each action, the usual one first.
var lpcAnimations = [...][]lpcRows{
	content.ActionIdle: {{"idle", 22, 0, 2, 500}, {"stand", 8, 0, 1, 500}, {"combat", 42, 0, 2, 400}},
	content.ActionWalk: {{"walk", 8, 1, 8, 90}, {"run", 38, 0, 8, 80}},
	content.ActionAttack: {
		{name: "oversize"}, {"slash", 12, 0, 6, 70}, {"thrust", 4, 0, 8, 60}, {"shoot", 16, 0, 13, 50},
		{"spellcast", 0, 0, 7, 70}, {"backslash", 46, 0, 13, 50}, {"halfslash", 50, 0, 6, 70},
	},
}

var lpcDirections = [...]content.Direction{up, left, down, right}

// lpcGrid takes the universal sheet, or its four rows of walking alone.
func lpcGrid(size image.Point) (g grid, walkRow int, ok bool) {
	g = grid{cell: image.Pt(lpcCell, lpcCell), columns: size.X / lpcCell, rows: size.Y / lpcCell}
	if g.rows > 4 {
		walkRow = 8
	}
	return g, walkRow, size.X%lpcCell == 0 && size.Y%lpcCell == 0 && (g.rows == 4 && g.columns >= 9 || g.rows >= 21 && g.columns >= 13)
}

func cutLPC(s content.Sheet, pixels *image.NRGBA) (c cutting, err *Error) {
	g, walkRow, ok := lpcGrid(pixels.Rect.Size())
	if !ok {
		return c, faultIn("layout", "the picture is %s px, but an LPC sheet is 832 × 1344 or larger in steps of 64, or 576 × 256 for walking alone; try the layout grid", by(pixels.Rect.Size()))
	}
	ordinary, large := lpcOversize(g, pixels)
	read := func(a lpcRows) (facing [4]clip) {
		if a.name == "oversize" {
			return large
		}
		row := a.row - 8 + walkRow
		for i := 0; i < 4 && row >= 0 && row+4 <= ordinary; i++ {
			facing[lpcDirections[i]] = g.clip((row+i)*g.columns, a.millis, count(a.from, a.frames, 1)...).painted(pixels)
		}
		return facing
	}
	standing := read(lpcAnimations[content.ActionIdle][1])[down]
	for action, written := range wordsByAction(s) {
		var names []string
		for _, a := range lpcAnimations[action] {
			facing := read(a)
			if len(facing[down]) == 0 {
				continue
			}
			names = append(names, a.name)
			// Many clothes have no idle rows, and would vanish. Frames of 128 px are as often a walk.
			doubtful := a.name == "idle" && len(standing) > 0 && !alike(pixels, standing[0].area, facing[down][0].area) ||
				a.name == "oversize" && facing[down][0].area.Dx() < 3*lpcCell
			if strings.EqualFold(written, a.name) || written == "" && !doubtful {
				c.clips[action] = facing
				break
			}
		}
		switch key := actionKeys[action]; {
		case len(c.clips[action][down]) > 0:
		case written != "" && names == nil:
			return c, faultIn(key, "this sheet has no frames to %s with; remove this key", key)
		case written != "":
			return c, faultIn(key, "this sheet has no %s; it has %s", yamlfile.Quote(written), strings.Join(names, ", "))
		case content.Action(action) == content.ActionWalk:
			return c, faultIn("layout", "the rows in which an LPC character walks, from y = %d, are blank", walkRow*lpcCell)
		}
	}
	c.cell, c.tile = g.cell, 32
	return c, nil
}

// lpcOversize finds the four rows of larger frames that the generator adds for a
// long weapon. It also returns how many ordinary rows lie above them.
func lpcOversize(g grid, pixels *image.NRGBA) (ordinary int, facing [4]clip) {
	for _, cells := range []int{3, 2} {
		ordinary = g.rows - 4*cells
		// Each edition of the sheet has one of these heights.
		if editions := []int{21, 46, 54}; !slices.Contains(editions, ordinary) || slices.Contains(editions, g.rows) {
			continue
		}
		large := grid{origin: image.Pt(0, ordinary*lpcCell), cell: g.cell.Mul(cells), columns: g.columns / cells, rows: 4}
		for i, d := range lpcDirections {
			facing[d] = large.clip(i*large.columns, 70, count(0, min(large.columns, maxClip), 1)...).painted(pixels)
			for n := range facing[d] {
				facing[d][n].at = g.cell.Sub(large.cell).Div(2)
			}
		}
		return ordinary, facing
	}
	return g.rows, facing
}

// alike reports whether two areas of one size have nearly the same amount of each colour.
func alike(pixels *image.NRGBA, a, b image.Rectangle) bool {
	surplus, painted := map[[4]byte]int{}, 0
	for sign, area := range map[int]image.Rectangle{1: a, -1: b} {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for pixel := range slices.Chunk(pixels.Pix[pixels.PixOffset(area.Min.X, y):pixels.PixOffset(area.Max.X, y)], 4) {
				if pixel[3] > 0 {
					surplus[[4]byte(pixel)] += sign
					painted++
				}
			}
		}
	}
	differing := 0
	for _, n := range surplus {
		differing += max(n, -n)
	}
	return 12*differing < painted
}
