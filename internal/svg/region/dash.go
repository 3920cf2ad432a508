package region

import "math"

// Dashes is a stroke's pattern. The zero value is a solid line.
type Dashes struct {
	// Lengths are those of dashes and gaps in turn. None is negative.
	Lengths []float64
	Offset  float64
	// PathLength, if it is above zero, is the length of the path in the units of the pattern.
	PathLength float64
}

func (b *Budget) dash(lines []polyline, d Dashes, within float64) (dashes []polyline) {
	scale, period := 1.0, 0.0
	if d.PathLength > 0 {
		scale = length(lines) / d.PathLength
	}
	var pattern []float64
	for i := range len(d.Lengths) * (1 + len(d.Lengths)%2) {
		pattern = append(pattern, d.Lengths[i%len(d.Lengths)]*scale)
		period += pattern[i]
	}
	if !(period > 0) {
		return lines
	}
	skip := math.Mod(math.Mod(d.Offset*scale, period)+period, period)
	for _, line := range lines {
		if !b.Spend(len(pattern)) {
			return nil
		}
		dashes = append(dashes, b.dashLine(line, pattern, skip, within)...)
	}
	return dashes
}

func (b *Budget) dashLine(line polyline, pattern []float64, skip, within float64) (dashes []polyline) {
	place := 0
	for ; place < len(pattern)-1 && skip > 0 && skip >= pattern[place]; place++ {
		skip -= pattern[place]
	}
	startsOn, left := place%2 == 0, pattern[place]-skip
	current := polyline{points: []vertex{line.points[0]}, heading: line.heading}
	for i, to := range line.points[1:] {
		from := line.points[i].Vec
		span, done := to.DistanceTo(from), 0.0
		heading := to.Sub(from).Divf(span)
		for span-done > left && b.Spend(2*pointCost) {
			done += left
			cut := vertex{Vec: from.Add(heading.Mulf(done))}
			if place%2 == 0 {
				current.add(cut, within)
				current.heading = heading
				dashes = append(dashes, current)
			}
			place = (place + 1) % len(pattern)
			current, left = polyline{points: []vertex{cut}, heading: heading}, pattern[place]
		}
		left -= span - done
		current.add(to, within)
	}
	switch {
	case place%2 != 0:
	case startsOn && len(dashes) == 0:
		return []polyline{line}
	case startsOn && line.closed: // one dash runs through the start
		for _, p := range dashes[0].points {
			current.add(p, within)
		}
		dashes[0] = current
	default:
		dashes = append(dashes, current)
	}
	return dashes
}

func length(lines []polyline) (sum float64) {
	for _, line := range lines {
		for i, p := range line.points[1:] {
			sum += p.DistanceTo(line.points[i].Vec)
		}
	}
	return sum
}
