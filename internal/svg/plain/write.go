package plain

import (
	"bytes"
	"fmt"
	"image/color"
	"strconv"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

// Write spells a drawing out. Its shapes, but not its size and pivots, are on a grid of whole
// numbers, each of which is a unit long on the canvas. Once the text has passed limit bytes,
// the remaining shapes are left out and whole is false.
func Write(d *Drawing, unit float64, limit int) (text []byte, whole bool) {
	w := writer{unit: strconv.FormatFloat(unit, 'f', -1, 64), limit: limit, ids: map[string]int{}}
	whole = true
	for _, g := range d.Groups {
		whole = whole && w.group(g)
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="%s" viewBox="0 0 %s %s"`, Namespace, decimal(d.Size.X), decimal(d.Size.Y))
	for i, colors := range d.Dyes {
		if colors != "" {
			fmt.Fprintf(&out, ` %s="%s"`, DyeAttributes[i], colors)
		}
	}
	out.WriteString(">\n")
	if w.gradients.Len()+w.spare.Len() > 0 {
		fmt.Fprintf(&out, "<defs>\n%s%s</defs>\n", &w.gradients, &w.spare)
	}
	fmt.Fprintf(&out, "%s</svg>\n", &w.painted)
	return out.Bytes(), whole
}

type writer struct {
	unit                      string
	limit                     int
	gradients, spare, painted bytes.Buffer
	// ids numbers the gradients by their text.
	ids map[string]int
}

func (w *writer) group(g Group) (whole bool) {
	out := &w.painted
	if g.Spare {
		out = &w.spare
	}
	out.WriteString("<g")
	if g.ID != "" {
		fmt.Fprintf(out, ` id="%s"`, g.ID)
	}
	if g.Pivot != nil {
		fmt.Fprintf(out, ` data-pivot="%s %s"`, decimal(g.Pivot.X), decimal(g.Pivot.Y))
	}
	fmt.Fprintf(out, " transform=\"scale(%s %s)\">\n", w.unit, w.unit)
	defer out.WriteString("</g>\n")
	for _, s := range g.Shapes {
		if w.gradients.Len()+w.spare.Len()+w.painted.Len() > w.limit {
			return false
		}
		w.shape(out, s)
	}
	return true
}

func (w *writer) shape(out *bytes.Buffer, s Shape) {
	out.WriteString(`<path d="`)
	writePath(out, s.Path)
	switch {
	case s.Fill.A == 0:
		out.WriteString(`" fill="none"`)
	case s.Gradient != nil:
		fmt.Fprintf(out, `" fill="url(#g%d)"%s`, w.gradient(s.Gradient), opacity("fill", float64(s.Fill.A)/255))
	default:
		fmt.Fprintf(out, `" fill="%s"%s`, hex(s.Fill), opacity("fill", float64(s.Fill.A)/255))
	}
	if s.Stroke.A != 0 {
		fmt.Fprintf(out, ` stroke="%s"%s stroke-width="%s" stroke-linejoin="%s"`, hex(s.Stroke), opacity("stroke", float64(s.Stroke.A)/255), decimal(s.Pen.Width), s.Pen.Join)
		if s.Pen.Cap != geom.ButtCap {
			fmt.Fprintf(out, ` stroke-linecap="%s"`, s.Pen.Cap)
		}
		if s.Pen.Join == geom.MiterJoin && s.Pen.MiterLimit != 4 {
			fmt.Fprintf(out, ` stroke-miterlimit="%s"`, decimal(s.Pen.MiterLimit))
		}
	}
	out.WriteString("/>\n")
}

// writePath gives each point from the one before, which is shorter.
func writePath(out *bytes.Buffer, path geom.Path) {
	var at gmath.Vec
	var last byte
	put := func(command byte, points ...gmath.Vec) {
		apart := command != last || command == 'M'
		if last = command; apart {
			out.WriteByte(command)
		}
		for _, p := range points {
			for _, n := range [...]float64{p.X - at.X, p.Y - at.Y} {
				if !apart && n >= 0 {
					out.WriteByte(' ')
				}
				out.Write(strconv.AppendInt(out.AvailableBuffer(), int64(n), 10))
				apart = false
			}
		}
	}
	for _, s := range path {
		switch s.Op {
		case geom.Move:
			at = gmath.Vec{}
			put('M', s.To)
		case geom.Line:
			put('l', s.To)
		case geom.Cubic:
			put('c', s.C1, s.C2, s.To)
		case geom.Close:
			put('Z')
		}
		at = s.To
	}
}

func (w *writer) gradient(g *rasterx.Gradient) (id int) {
	var text bytes.Buffer
	name, m := "linearGradient", g.Matrix
	if g.IsRadial {
		name = "radialGradient"
		fmt.Fprintf(&text, ` cx="0" cy="0" r="1" fx="%s" fy="%s"`, decimal(g.Points[2]), decimal(g.Points[3]))
	}
	if g.Spread != rasterx.PadSpread {
		fmt.Fprintf(&text, ` spreadMethod="%s"`, Spreads[g.Spread])
	}
	fmt.Fprintf(&text, ` gradientTransform="matrix(%s %s %s %s %s %s)">`, decimal(m.A), decimal(m.B), decimal(m.C), decimal(m.D), decimal(m.E), decimal(m.F))
	for _, stop := range g.Stops {
		fmt.Fprintf(&text, `<stop offset="%s" stop-color="%s"%s/>`, decimal(stop.Offset), hex(stop.StopColor), opacity("stop", stop.Opacity))
	}
	id, known := w.ids[text.String()]
	if !known {
		id = len(w.ids)
		w.ids[text.String()] = id
		fmt.Fprintf(&w.gradients, "<%s id=\"g%d\"%s</%s>\n", name, id, &text, name)
	}
	return id
}

func hex(c color.Color) string {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return fmt.Sprintf("#%02x%02x%02x", n.R, n.G, n.B)
}

func opacity(of string, share float64) string {
	if share == 1 {
		return ""
	}
	return fmt.Sprintf(` %s-opacity="%.3f"`, of, share)
}

// decimal keeps seven digits and nine places, and uses no exponent.
func decimal(n float64) string {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'f', 9, 64), 64)
	if n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'e', 6, 64), 64); n == 0 {
		return "0"
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}
