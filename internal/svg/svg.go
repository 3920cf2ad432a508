// Package svg resolves an SVG file, as an editor writes it, into the plain form that clients draw.
// The browser client does not link it.
package svg

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/internal/svg/region"
)

const (
	// MaxBytes is the size of the largest file.
	MaxBytes = 1 << 20
	// maxPlainBytes is where the plain form is cut short.
	maxPlainBytes = 4 << 20
	// maxCopied is the weight of all that clones, markers, clips and masks may expand to, and maxNesting how deep.
	maxCopied  = 8 << 20
	maxNesting = 128
	// maxSteps is the budget for geometry.
	maxSteps = 60e6
	// gridSide is the fewest grid units along the canvas's longer side.
	gridSide = 1 << 14
	// margin is how far a shape may reach over the canvas's edge, as a share of its size. A moving part shows that much.
	margin = 0.1
)

// Problem is something wrong at a place in the file.
type Problem = dom.Problem

// Resolve returns a file in the plain form, with a warning for each kind of thing that is left out.
// A file that is plain already is returned as it is. An error is a *Problem.
func Resolve(data []byte) (resolved []byte, warnings []Problem, err error) {
	if len(data) > MaxBytes {
		return nil, nil, &Problem{Line: 1, Column: 1, Message: "the file is larger than 1 MiB; simplify it, or export it as PNG"}
	}
	if len(data) == 0 {
		return nil, nil, &Problem{Line: 1, Column: 1, Message: "the file is empty; export the picture again"}
	}
	if isPlain(data) {
		return data, nil, nil
	}
	defer func() {
		// The libraries that read CSS and colours see a stranger's text.
		if cause := recover(); cause != nil {
			resolved, warnings, err = nil, nil, &Problem{Line: 1, Column: 1, Message: "the game cannot draw this SVG; export it again, or as PNG"}
		}
	}()
	return resolve(data)
}

var xmlDeclaration = regexp.MustCompile(`^<\?xml[^>]*\?>`)

func resolve(data []byte) ([]byte, []Problem, error) {
	text, problem := dom.Decode(data)
	if problem != nil {
		return nil, nil, problem
	}
	if bare := []byte(xmlDeclaration.ReplaceAllString(text, "")); isPlain(bare) {
		return bare, nil, nil
	}
	doc, problem := dom.Parse(text)
	if problem != nil {
		return nil, nil, problem
	}
	c, problem := canvasOf(doc.Root)
	if problem != nil {
		return nil, nil, problem
	}
	r := newResolver(doc, c, false)
	resolved, whole := r.run()
	if !whole {
		r = newResolver(doc, c, true)
		r.warn(doc.Root, tooIntricate)
		if resolved, whole = r.run(); !whole {
			r.warn(doc.Root, tooLong)
		}
	}
	if r.refusal != nil {
		return nil, nil, r.refusal
	}
	warnings := slices.Concat(doc.Warnings, r.warnings)
	if r.blank && len(warnings) == 0 {
		warnings = append(warnings, *doc.Root.Problem("nothing can be seen in this SVG: its shapes are hidden, unpainted or off the canvas"))
	}
	slices.SortStableFunc(warnings, func(a, b Problem) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column)) })
	return resolved, warnings, nil
}

// isPlain is false for a blank picture, which needs a warning.
func isPlain(data []byte) bool {
	d, err := plain.Read(data)
	return err == nil && slices.ContainsFunc(d.Groups, func(g plain.Group) bool {
		return !g.Spare && slices.ContainsFunc(g.Shapes, func(s plain.Shape) bool {
			return (s.Fill.A != 0 || s.Stroke.A != 0) && geom.Meet(geom.Pad(s.Path.Bounds(), s.Pen.Width/2), gmath.Rect{Max: d.Size})
		})
	})
}

// resolver makes one attempt at a document.
type resolver struct {
	doc    *dom.Document
	canvas canvas
	// rough leaves out all that needs geometry, for a file that has used up the budget.
	rough  bool
	budget region.Budget

	// outlines holds those of the shapes so far, painted or not, for bounding boxes.
	outlines []geom.Path
	// copying lists the elements that are being drawn for another's sake, and copied is the weight of all such.
	copying         []*dom.Element
	copied, nesting int
	gradients       map[*dom.Element]*gradientElement
	styles          map[*dom.Element]*style
	roles           map[*dom.Element][]string

	warnings []Problem
	warned   []warning // the kind of each
	refusal  *Problem
	blank    bool
}

func newResolver(doc *dom.Document, c canvas, rough bool) *resolver {
	return &resolver{
		doc: doc, canvas: c, rough: rough, budget: maxSteps,
		gradients: map[*dom.Element]*gradientElement{}, styles: map[*dom.Element]*style{}, roles: map[*dom.Element][]string{},
	}
}

// stopped reports whether the attempt has failed, so that more work is in vain.
func (r *resolver) stopped() bool { return r.refusal != nil || r.budget.Spent() }

var dyeColor = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// run returns false if the attempt ran into a limit.
func (r *resolver) run() (resolved []byte, whole bool) {
	root := r.doc.Root
	top := context{style: &initial, matrix: r.canvas.matrix, viewport: r.canvas.viewport}
	d := &plain.Drawing{Size: r.canvas.size}
	for i, name := range plain.DyeAttributes {
		d.Dyes[i] = strings.Join(slices.DeleteFunc(strings.Fields(root.Attr(name)), func(c string) bool { return !dyeColor.MatchString(c) }), " ")
	}
	d.Groups = r.groups(r.draw(root, top))
	r.blank = len(d.Groups) == 0
	d.Groups = append(d.Groups, r.groups(r.sparePieces(root, top))...)
	resolved, whole = plain.Write(d, r.canvas.unit, maxPlainBytes)
	return resolved, whole && !r.stopped()
}

// canvas is the picture's page.
type canvas struct {
	// size is in the plain form's units, of which unit is the length of one on the grid.
	size gmath.Vec
	unit float64
	// matrix takes the root's user space to the grid, and viewport is what percentages in it are of.
	matrix   geom.Matrix
	viewport gmath.Vec
	// pixel is the length on the grid of a pixel of the page.
	pixel float64
}

// box is the canvas on the grid, with a share of its size added on each side.
func (c canvas) box(beyond float64) gmath.Rect {
	size := c.size.Divf(c.unit)
	return gmath.Rect{Min: size.Mulf(-beyond), Max: size.Mulf(1 + beyond)}
}

// pageOf returns an <svg>'s width and height, in pixels and as they are written. A percentage gives 0.
func pageOf(e *dom.Element) (page, written gmath.Vec) {
	if w, ok := parseLength(e.Attr("width")); ok && w.unit != percent {
		page.X, written.X = w.pixels(initial.fontSize, 0), w.number
	}
	if h, ok := parseLength(e.Attr("height")); ok && h.unit != percent {
		page.Y, written.Y = h.pixels(initial.fontSize, 0), h.number
	}
	return page, written
}

// sizeWithin returns the size of the first <svg> inside an element that has one.
func sizeWithin(e *dom.Element) (gmath.Vec, bool) {
	for _, child := range e.Children {
		if child.Name == "svg" {
			if page, _ := pageOf(child); page.X > 0 && page.Y > 0 {
				return page, true
			}
			if box, ok := viewBox(child); ok {
				return box.Size(), true
			}
		}
		if size, ok := sizeWithin(child); ok {
			return size, true
		}
	}
	return gmath.Vec{}, false
}

func canvasOf(root *dom.Element) (canvas, *Problem) {
	page, written := pageOf(root)
	hasPage := page.X > 0 && page.Y > 0
	box, hasBox := viewBox(root)
	if !hasPage && !hasBox {
		// The first release took such a file.
		page, hasPage = sizeWithin(root)
		written = page
	}
	switch {
	case hasBox:
		if written = box.Size(); !hasPage {
			// One of them alone, or neither, leaves the viewBox's shape.
			page = written.Mulf(cmp.Or(max(page.X/written.X, page.Y/written.Y, 0), 1))
		}
	case hasPage:
		box = gmath.Rect{Max: page}
	default:
		return canvas{}, root.Problem(`the SVG has no size; give it a viewBox, such as "0 0 64 64"`)
	}
	if max(written.X, written.Y) > plain.MaxSide {
		return canvas{}, root.Problem("the picture is %g × %g px; the limit is %d a side", written.X, written.Y, plain.MaxSide)
	}
	// The canvas keeps the viewBox's units, unless clients would find that too small or too large.
	m := fit(box, gmath.Rect{Max: page}, root.Attr("preserveAspectRatio"))
	zoom := 1 / min(m.A, m.D)
	if side := max(page.X, page.Y) * zoom; side < 16 || side > plain.MaxSide {
		zoom *= gmath.Clamp(side, 64, plain.MaxSide) / side
	}
	c := canvas{size: gmath.Vec{X: gmath.Clamp(page.X*zoom, 1, plain.MaxSide), Y: gmath.Clamp(page.Y*zoom, 1, plain.MaxSide)}, viewport: box.Size()}
	if !(zoom > 0 && c.size.Len() < math.Inf(1)) {
		c.size, zoom = gmath.Vec{X: 64, Y: 64}, 0
	}
	// A power of two is exact in every client.
	_, exponent := math.Frexp(max(c.size.X, c.size.Y) / gridSide)
	c.unit = math.Ldexp(1, exponent-1)
	c.pixel = zoom / c.unit
	// A browser turns the root about its middle.
	turn := geom.Identity.Translate(page.X/2, page.Y/2).Mult(initial.under(root).transform).Translate(-page.X/2, -page.Y/2)
	c.matrix = geom.Identity.Scale(c.pixel, c.pixel).Mult(turn).Mult(m)
	return c, nil
}

var notInNumbers = regexp.MustCompile(`[^0-9eE.+-]`)

func viewBox(e *dom.Element) (gmath.Rect, bool) {
	// The first release took any separators and units.
	n, _ := geom.Numbers(notInNumbers.ReplaceAllString(e.Attr("viewBox"), " "))
	if len(n) != 4 || n[2] <= 0 || n[3] <= 0 {
		return gmath.Rect{}, false
	}
	return boxAt(n[0], n[1], n[2], n[3]), true
}

func boxAt(x, y, width, height float64) gmath.Rect {
	return gmath.Rect{Min: gmath.Vec{X: x, Y: y}, Max: gmath.Vec{X: x + width, Y: y + height}}
}

// fit maps a viewBox into a viewport as preserveAspectRatio says.
func fit(box, port gmath.Rect, aspect string) geom.Matrix {
	scale := port.Size().Div(box.Size())
	switch {
	case strings.Contains(aspect, "none"):
	case strings.Contains(aspect, "slice"):
		scale = gmath.Vec{X: 1, Y: 1}.Mulf(max(scale.X, scale.Y))
	default:
		scale = gmath.Vec{X: 1, Y: 1}.Mulf(min(scale.X, scale.Y))
	}
	align := func(axis string) float64 {
		if strings.Contains(aspect, axis+"Min") {
			return 0
		} else if strings.Contains(aspect, axis+"Max") {
			return 1
		}
		return 0.5
	}
	corner := port.Min.Add(port.Size().Sub(box.Size().Mul(scale)).Mul(gmath.Vec{X: align("x"), Y: align("Y")}))
	return geom.Identity.Translate(corner.X, corner.Y).Scale(scale.X, scale.Y).Translate(-box.Min.X, -box.Min.Y)
}
