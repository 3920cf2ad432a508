package sheet

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/wildbond/wildbond/shared/content"
)

const (
	atlasSide = 2048
	// canvasBlocks and feetLine are how clients draw any creature's picture: its side at size 1, and where it stands.
	canvasBlocks, feetLine = 1.35, 58.0 / 64
	// fill is the share of its canvas that a figure takes, as in the bundled art.
	fill = 0.86
)

// packer gathers the frames that are used. Its places are measured from the feet.
type packer struct {
	pixels *image.NRGBA
	// axis is twice the x that a frame is mirrored about, so that it is whole.
	axis int
	feet image.Point

	numbers map[frame]int
	// inks holds each frame trimmed, and at its place.
	inks []frame
}

func (f frame) covers() image.Rectangle { return image.Rectangle{Max: f.area.Size()}.Add(f.at) }

func (p *packer) trim(f frame) frame {
	ink := inkIn(p.pixels, f.area)
	if ink.Empty() {
		return frame{}
	}
	at := f.at.Add(ink.Min.Sub(f.area.Min))
	if f.mirrored {
		at.X = p.axis - at.X - ink.Dx()
	}
	return frame{ink, at.Sub(p.feet), f.mirrored}
}

func (p *packer) number(f frame) int {
	n, seen := p.numbers[f]
	if !seen {
		n, p.numbers[f], p.inks = len(p.inks), len(p.inks), append(p.inks, p.trim(f))
	}
	return n
}

func (p *packer) paint(dst *image.NRGBA, at image.Point, f frame) {
	for y := range f.area.Dy() {
		for x := range f.area.Dx() {
			from := f.area.Min.X + x
			if f.mirrored {
				from = f.area.Max.X - 1 - x
			}
			dst.SetNRGBA(at.X+x, at.Y+y, p.pixels.NRGBAAt(from, f.area.Min.Y+y))
		}
	}
}

func pack(c cutting, pixels *image.NRGBA) (*Result, *Error) {
	p := packer{pixels: pixels, axis: c.cell.X, numbers: map[frame]int{}}
	idle := c.clips[content.ActionIdle]
	var standing frame
	var figure image.Rectangle
	for _, s := range firstOf(idle[down], idle[right]) {
		if standing = s.frame; !p.trim(standing).area.Empty() {
			figure = p.trim(frame{area: standing.area, at: standing.at}).covers()
			break
		}
	}
	if figure.Empty() {
		return nil, faultIn("layout", "the frames in which it stands are blank; check the layout and its keys against the picture")
	}
	// A figure drawn to one side, to leave room for its blows, would jump as it turns.
	if middle := figure.Min.X + figure.Max.X; len(idle[down]) == 0 && 4*max(middle-p.axis, p.axis-middle) > c.cell.X {
		p.axis = middle
	}
	p.feet = image.Pt(p.axis/2, figure.Max.Y)

	a := &content.Animation{}
	var body image.Rectangle
	for action := range c.clips {
		for d, steps := range c.clips[action] {
			for _, s := range steps {
				n := p.number(s.frame)
				a.Clips[action][d] = append(a.Clips[action][d], content.ClipStep{Frame: n, Millis: s.millis})
				if content.Action(action) != content.ActionAttack {
					body = body.Union(p.inks[n].covers())
				}
			}
		}
	}
	extent := max(-body.Min.Y, 2*body.Max.X, -2*body.Min.X)
	side := 2 * int(math.Ceil(float64(extent)/fill/2))
	feet := image.Pt(side/2, int(math.Round(float64(side)*feetLine)))
	if c.tile == 0 {
		c.tile = guessTile(c.cell, max(figure.Dx(), figure.Dy()))
	}
	body = body.Add(feet)
	a.Body, a.Scale = [4]int{body.Min.X, body.Min.Y, body.Max.X, body.Max.Y}, float64(side)/float64(c.tile)/canvasBlocks

	atlas, err := p.shelve(a, feet)
	if err != nil {
		return nil, err
	}
	still, ink := image.NewNRGBA(image.Rect(0, 0, side, side)), p.trim(standing)
	p.paint(still, ink.at.Add(feet), ink)
	result := &Result{Standing: encode(still), Atlas: encode(atlas), Animation: a}
	a.Atlas = content.HashOf(result.Atlas)
	return result, nil
}

// shelve lays the frames out in rows, and lists them in a.
func (p *packer) shelve(a *content.Animation, feet image.Point) (*image.NRGBA, *Error) {
	var at image.Point
	size := image.Pt(1, 1)
	for _, f := range p.inks {
		w, h := f.area.Dx(), f.area.Dy()
		if at.X+w > atlasSide {
			at = image.Pt(0, size.Y)
		}
		a.Frames = append(a.Frames, content.AtlasFrame{X: at.X, Y: at.Y, W: w, H: h, Left: f.at.X + feet.X, Top: f.at.Y + feet.Y})
		at.X += w
		size = image.Pt(max(size.X, at.X), max(size.Y, at.Y+h))
	}
	if size.Y > atlasSide {
		return nil, faultIn("layout", "the %d frames that are used do not fit in %d × %[2]d px; use fewer or smaller ones", len(p.inks), atlasSide)
	}
	atlas := image.NewNRGBA(image.Rectangle{Max: size})
	for i, f := range p.inks {
		p.paint(atlas, image.Pt(a.Frames[i].X, a.Frames[i].Y), f)
	}
	return atlas, nil
}

// guessTile returns the tile size that a figure of some extent was most likely drawn for.
func guessTile(cell image.Point, extent int) int {
	switch side := min(cell.X, cell.Y); {
	case (side == 16 || side == 32 || side == 48) && 10*extent > 7*side:
		return side
	case extent <= 28:
		return 16
	case extent <= 64:
		return 32
	case extent <= 128:
		return 48
	}
	return int(float64(extent) / fill / canvasBlocks) // painted art is as large as a player
}

func encode(pixels *image.NRGBA) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, pixels) // fails only for an empty picture
	return data.Bytes()
}
