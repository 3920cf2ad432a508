package picture

import (
	"image/color"
	"strings"

	"github.com/wildbond/wildbond/internal/svg/plain"
)

func parseSVG(data []byte) (*Picture, error) {
	drawing, err := readDrawing(data)
	if err != nil {
		return nil, err
	}
	colors, shades := readDyes(drawing)
	p := &Picture{Size: drawing.Size, Colors: colors, pieces: map[string]*Part{}}
	var joined []plain.Group
	for _, group := range drawing.Groups {
		if isPiece(group.ID) {
			p.pieces[group.ID] = p.newPart(group, shades)
		}
		switch last := len(joined) - 1; {
		case group.Spare:
		case last >= 0 && roleOf(group.ID) == Body && roleOf(joined[last].ID) == Body && isLit(group.ID) == isLit(joined[last].ID):
			// Neighbours that move with the body make one part.
			joined[last].Shapes = append(joined[last].Shapes, group.Shapes...)
		default:
			joined = append(joined, group)
		}
	}
	for _, group := range joined {
		if part := p.newPart(group, shades); part != nil {
			p.Parts = append(p.Parts, *part)
		}
	}
	return p, nil
}

// newPart returns nil for a group that paints nothing.
func (p *Picture) newPart(group plain.Group, shades map[color.NRGBA]shade) *Part {
	part := &Part{
		Role: roleOf(group.ID), Back: strings.HasSuffix(group.ID, "-back"), Lit: isLit(group.ID),
		Bounds: measure(group.Shapes, p.Size), paths: group.Shapes, shades: shadesOf(group.Shapes, shades),
	}
	if part.Bounds.IsEmpty() {
		return nil
	}
	if part.Pivot = guessPivot(part.Role, part.Bounds); group.Pivot != nil {
		part.Pivot = *group.Pivot
	}
	return part
}
