package geom

import (
	"strings"

	"github.com/quasilyte/gmath"
)

// commands lists a path's commands, and argumentCounts how many numbers each takes.
const commands = "mlhvcsqtaz"

var argumentCounts = [len(commands)]int{2, 2, 1, 1, 6, 4, 4, 2, 7, 0}

// ParsePath reads a "d" attribute. If ok is false, the path runs up to the mistake, as SVG draws it.
func ParsePath(d string) (p Path, ok bool) {
	const lower = 'a' - 'A'
	s, b := scanner(d), builder{path: make(Path, 0, len(d)/8)}
	var command byte
	for s.skipSeparators(); s != ""; s.skipSeparators() {
		switch {
		case s[0] >= 'A':
			command, s = s[0], s[1:]
		case command|lower == 'm':
			command -= 'm' - 'l'
		case command|lower == 'z':
			return b.path, false
		}
		kind := command | lower
		index := strings.IndexByte(commands, kind)
		if index < 0 || len(b.path) == 0 && kind != 'm' {
			return b.path, false
		}
		var args [7]float64
		for i := range argumentCounts[index] {
			if kind == 'a' && (i == 3 || i == 4) {
				args[i], ok = s.flag()
			} else {
				args[i], ok = s.number()
			}
			if !ok {
				return b.path, false
			}
		}
		b.add(kind, command == kind, &args)
	}
	return b.path, true
}

type builder struct {
	path Path
	// control is the last control point of the last command.
	at, start, control gmath.Vec
	last               byte
}

func (b *builder) add(kind byte, relative bool, args *[7]float64) {
	var origin gmath.Vec
	if relative {
		origin = b.at
	}
	point := func(i int) gmath.Vec { return origin.Add(gmath.Vec{X: args[i], Y: args[i+1]}) }
	mirrored := func(after, or byte) gmath.Vec {
		if b.last == after || b.last == or {
			return b.at.Mulf(2).Sub(b.control)
		}
		return b.at
	}
	if b.last == 'z' && kind == 'z' {
		return
	}
	if b.last == 'z' && kind != 'm' {
		b.path = append(b.path, Segment{To: b.start})
	}
	switch kind {
	case 'm':
		b.start = point(0)
		b.path = append(b.path, Segment{To: b.start})
	case 'l':
		b.line(point(0))
	case 'h':
		b.line(gmath.Vec{X: origin.X + args[0], Y: b.at.Y})
	case 'v':
		b.line(gmath.Vec{X: b.at.X, Y: origin.Y + args[0]})
	case 'c':
		b.cubic(point(0), point(2), point(4))
	case 's':
		b.cubic(mirrored('c', 's'), point(0), point(2))
	case 'q':
		b.quadratic(point(0), point(2))
	case 't':
		b.quadratic(mirrored('q', 't'), point(0))
	case 'a':
		b.path = b.path.arc(args[0], args[1], args[2], args[3] == 1, args[4] == 1, point(5))
	case 'z':
		b.path = append(b.path, Segment{Op: Close, To: b.start})
	}
	b.at, b.last = b.path[len(b.path)-1].To, kind
}

func (b *builder) line(to gmath.Vec) { b.path = append(b.path, Segment{Op: Line, To: to}) }

func (b *builder) cubic(c1, c2, to gmath.Vec) {
	b.path, b.control = append(b.path, Segment{Op: Cubic, C1: c1, C2: c2, To: to}), c2
}

func (b *builder) quadratic(c, to gmath.Vec) {
	b.cubic(b.at.Add(c.Sub(b.at).Mulf(2.0/3)), to.Add(c.Sub(to).Mulf(2.0/3)), to)
	b.control = c
}
