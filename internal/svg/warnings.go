package svg

import (
	"regexp"
	"slices"

	"github.com/wildbond/wildbond/internal/svg/dom"
)

// warning is the wording of one kind of thing that is left out, with the way round.
type warning string

const (
	noText        warning = "the game does not draw <text>; turn it into paths (Inkscape: Object to Path; Figma: Outline Stroke; Illustrator: Create Outlines)"
	noImage       warning = "the game does not draw an <image> inside an SVG; trace it into paths, or export the picture as PNG"
	noForeign     warning = "the game does not draw <foreignObject>; use plain shapes, or export the picture as PNG"
	noAnimation   warning = "the game does not play <%s>; name the groups that should move, such as \"tail\", or use a sprite sheet"
	noFilter      warning = "the game does not apply a <filter>, such as a blur or a shadow, and draws the shapes without it; use a gradient, or export the picture as PNG"
	noMask        warning = "the game does not apply a <mask> that has soft or partly clear areas, and draws the shapes without it; use a clip path, or export the picture as PNG"
	noPattern     warning = "the game does not paint with a <%s>; turn it into shapes, or export the picture as PNG"
	noBlend       warning = "the game does not apply the blend mode %.30q, and paints normally; use opacity, or export the picture as PNG"
	noClipShape   warning = "the game clips only with a <clipPath> of shapes, and draws this unclipped; turn the clip into paths"
	noCrispEdges  warning = "the game smooths edges in spite of shape-rendering, so seams may show; export pixel art as PNG"
	noFocalCircle warning = "the game draws a radial gradient that has both fr and a focus off its centre only roughly; remove fr"
	unevenOpacity warning = "the game draws a fading gradient over other shapes in a translucent group only roughly; set the opacity on the shapes, not on the group"
	badValue      warning = "the game cannot draw %s %.60q, and ignores it; correct the value"
	badPath       warning = "this <%s> has a mistake in its points, and is drawn only up to there; export the picture again"
	badLink       warning = "%.60q is not in this file, so what uses it is left out; embed it, or remove the link"
	tooIntricate  warning = "the picture is too intricate to work out, so it is drawn without clips, masks, markers, dashes and even-odd holes; simplify it, or export it as PNG"
	tooLong       warning = "the picture has too many shapes, so some are left out; simplify it, or export it as PNG"
)

// warn keeps only the first warning of each kind.
func (r *resolver) warn(e *dom.Element, kind warning, args ...any) {
	if !slices.Contains(r.warned, kind) {
		r.warned = append(r.warned, kind)
		r.warnings = append(r.warnings, *e.Problem(string(kind), args...))
	}
}

// reportValue refuses a mistyped colour, which is never meant. Editors ignore any other value that they cannot read.
func (r *resolver) reportValue(e *dom.Element, bad *dom.Declaration) {
	if bad.Attribute && (bad.Property == "fill" || bad.Property == "stroke") && mistypedColor.MatchString(bad.Value) {
		r.refusal = e.Problem("the game cannot draw the colour %.60q; write it as #rrggbb", bad.Value)
	} else {
		r.warn(e, badValue, bad.Property, bad.Value)
	}
}

var mistypedColor = regexp.MustCompile(`^#\w*$`)

// forgetWarnings drops all but the first few, when what they tell of turns out not to be seen.
func (r *resolver) forgetWarnings(keep int) {
	r.warnings, r.warned = r.warnings[:keep], r.warned[:keep]
}
