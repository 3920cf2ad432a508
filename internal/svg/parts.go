package svg

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
)

// part is an element whose name tells clients how to move it, or where it goes on a head.
type part struct {
	id string
	// pivot is on the canvas, or nil.
	pivot *gmath.Vec
	spare bool
	// guessed is set if the name was read from a label, or from an id that is not exact.
	guessed bool
}

var (
	roleName  = regexp.MustCompile(`^(body|head|near-legs|far-legs|near-wings|far-wings|tail|cape|weapon|crown|lit)(-|$)`)
	pieceName = regexp.MustCompile(`^(hood|face|hat|back|front|top)$`)
	// Illustrator writes "near_x2D_legs", and numbers a repeated name as "head_1_". Figma has "head_2".
	escapedLetter = regexp.MustCompile(`_x([0-9A-Fa-f]{2})_`)
	copyNumber    = regexp.MustCompile(`(-[0-9]+)+$`)
	separators    = regexp.MustCompile(`[^a-z0-9]+`)
)

// partName returns the id by which clients know an element, or "" if it is no part.
func partName(e *dom.Element) string {
	// An editor's own label is what its user sees, but an id that is exact has always counted.
	if id := e.Attr("id"); roleName.MatchString(id) && !separators.MatchString(strings.ReplaceAll(id, "-", "")) {
		return id
	}
	for _, name := range [...]string{e.Foreign("label"), e.Attr("data-name"), e.Foreign("id"), e.Attr("id")} {
		if name == "" {
			continue
		}
		name = escapedLetter.ReplaceAllStringFunc(name, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:4], 16, 8)
			return string(rune(code))
		})
		name = copyNumber.ReplaceAllString(strings.Trim(separators.ReplaceAllString(strings.ToLower(name), "-"), "-"), "")
		if roleName.MatchString(name) || pieceName.MatchString(name) {
			return name
		}
	}
	return ""
}

// partOf returns the part that an element belongs to: the outermost that has a name.
// It takes the element with its parent's matrix, in which a pivot is measured.
func (r *resolver) partOf(c context) *part {
	p, e := c.part, c.element
	if e == r.doc.Root {
		return nil
	}
	// A piece may be a whole layer, such as "front", with parts inside.
	if p == nil || pieceName.MatchString(p.id) && !p.spare {
		if name := partName(e); name != "" && (p == nil || roleName.MatchString(name)) {
			if guessed := name != e.Attr("id") && roleName.MatchString(name); !guessed || !r.holdsCreature(e, roleOf(name)) {
				p = &part{id: name, guessed: guessed}
			}
		}
	}
	if p != nil && p.pivot == nil && e.Attr("data-pivot") != "" {
		if n, _ := geom.Numbers(e.Attr("data-pivot")); len(n) >= 2 {
			if pivot := geom.Apply(c.matrix, gmath.Vec{X: n[0], Y: n[1]}).Mulf(r.canvas.unit); pivot.Len() < 1e4 {
				p.pivot = &pivot
			}
		}
	}
	return p
}

func roleOf(name string) string { return strings.TrimSuffix(roleName.FindString(name), "-") }

// holdsCreature tells a part from a layer that is only named like one, such as "Body" or "Cape Buffalo".
func (r *resolver) holdsCreature(e *dom.Element, role string) bool {
	others := slices.DeleteFunc(slices.Clone(r.rolesInside(e)), func(inner string) bool { return inner == role })
	return len(others) >= 2 || role == "body" && len(others) == 1
}

func (r *resolver) rolesInside(e *dom.Element) []string {
	roles, known := r.roles[e]
	if known {
		return roles
	}
	for _, child := range e.Children {
		for _, role := range append([]string{roleOf(partName(child))}, r.rolesInside(child)...) {
			if role != "" && !slices.Contains(roles, role) {
				roles = append(roles, role)
			}
		}
	}
	r.roles[e] = roles
	return roles
}

// sparePieces draws the pieces of a head that are kept among the definitions under e. It takes the context of e's parent.
func (r *resolver) sparePieces(e *dom.Element, c context) (shapes []shape) {
	c.element, c.style = e, c.style.under(e)
	for _, child := range e.Children {
		if child.Name == "defs" {
			shapes = append(shapes, r.sparePieces(child, c)...)
		} else if e.Name == "defs" && child.Name == "g" && pieceName.MatchString(partName(child)) {
			c.part = &part{id: partName(child), spare: true}
			shapes = append(shapes, r.draw(child, c)...)
		}
	}
	return shapes
}
