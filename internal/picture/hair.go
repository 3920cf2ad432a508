package picture

import (
	"slices"

	"github.com/quasilyte/gmath"
)

// The ids of the groups from which a head is put together: three of a class's, and three of a hairstyle's.
const (
	hoodPiece, facePiece, hatPiece  = "hood", "face", "hat"
	backPiece, frontPiece, topPiece = "back", "front", "top"
)

func isPiece(id string) bool {
	return slices.Contains([]string{hoodPiece, facePiece, hatPiece, backPiece, frontPiece, topPiece}, id)
}

// WithHair returns a class's picture with its head put together around a
// hairstyle. The other parts, and their order, stay. A picture that has no head, or
// no face for the purpose, is returned as it is.
func (p *Picture) WithHair(hair *Picture, bareheaded bool) *Picture {
	at := p.HeadIndex()
	if at < 0 || p.pieces[facePiece] == nil {
		return p
	}
	pieces := []*Part{p.pieces[hoodPiece], hair.pieces[backPiece], p.pieces[facePiece], hair.pieces[frontPiece], p.pieces[hatPiece]}
	if bareheaded || p.pieces[hatPiece] == nil {
		pieces[0], pieces[4] = nil, hair.pieces[topPiece]
	}
	head := p.Parts[at]
	head.Bounds, head.paths, head.shades = gmath.Rect{}, nil, nil
	for _, piece := range pieces {
		if piece != nil {
			head.Bounds, head.paths, head.shades = union(head.Bounds, piece.Bounds), append(head.paths, piece.paths...), append(head.shades, piece.shades...)
		}
	}
	styled := *p
	styled.Parts, styled.Colors, styled.Bounds = slices.Clone(p.Parts), p.Colors.Or(hair.Colors), union(p.Bounds, head.Bounds)
	styled.Parts[at] = head
	// Long hair must not make the face in a portrait smaller.
	face := p.pieces[facePiece].Bounds
	reach := gmath.Vec{X: 0.76, Y: 0.76}.Mulf(face.Height())
	centre := middle(face).Sub(gmath.Vec{X: 0.08 * face.Width(), Y: 0.02 * face.Height()})
	styled.framed = gmath.Rect{Min: centre.Sub(reach), Max: centre.Add(reach)}
	return &styled
}

// HeadIndex returns the place of the first head among the Parts, or -1.
func (p *Picture) HeadIndex() int {
	return slices.IndexFunc(p.Parts, func(part Part) bool { return part.Role == Head })
}
