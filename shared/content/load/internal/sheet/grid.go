package sheet

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

// usualMillis is how long a frame shows, by action, where the layout has no timing.
var usualMillis = [...]int{content.ActionIdle: 200, content.ActionWalk: 125, content.ActionAttack: 80}

// grid is equal cells, numbered in reading order from 0.
type grid struct {
	origin, cell           image.Point
	columns, rows, spacing int
}

func (g grid) area(n int) image.Rectangle {
	return image.Rectangle{Max: g.cell}.Add(g.origin).Add(image.Pt(n%g.columns*(g.cell.X+g.spacing), n/g.columns*(g.cell.Y+g.spacing)))
}

// clip returns the cells that lie at some numbers after first.
func (g grid) clip(first, millis int, numbers ...int) (c clip) {
	for _, n := range numbers {
		c = append(c, step{frame{area: g.area(first + n)}, millis})
	}
	return c
}

// painted drops the blank frames at a clip's end, which only pad its row.
func (c clip) painted(pixels *image.NRGBA) clip {
	for len(c) > 0 && inkIn(pixels, c[len(c)-1].area).Empty() {
		c = c[:len(c)-1]
	}
	return c
}

func count(from, n, by int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = from + i*by
	}
	return numbers
}

func gridOf(s content.Sheet, size image.Point) (grid, *Error) {
	margin := or(s.Margin, 0)
	g := grid{origin: image.Pt(margin, margin), spacing: or(s.Spacing, 0)}
	inner := size.Sub(g.origin.Mul(2))
	if s.Width == nil && s.Height == nil && (inner.Y <= 0 || (inner.X+g.spacing)%(inner.Y+g.spacing) != 0 || inner.X == inner.Y && inner.Y > 64) {
		return g, faultIn("width", "the picture is %s px, which is not one row of square frames; give a frame's width and height", by(size))
	}
	g.cell.X = or(s.Width, or(s.Height, inner.Y))
	g.cell.Y = or(s.Height, g.cell.X)
	fit := func(key string, length, whole, cell int) (int, *Error) {
		n, over := (length+g.spacing)/(cell+g.spacing), (length+g.spacing)%(cell+g.spacing)
		// Some tools put the spacing after the last frame too.
		if n < 1 || over != 0 && over != g.spacing {
			return 0, faultIn(key, "the picture's %s of %d px does not divide into frames of %d px (margin %d, spacing %d)", key, whole, cell, margin, g.spacing)
		}
		return n, nil
	}
	var err *Error
	if g.columns, err = fit("width", inner.X, size.X, g.cell.X); err == nil {
		g.rows, err = fit("height", inner.Y, size.Y, g.cell.Y)
	}
	return g, err
}

func cutGrid(s content.Sheet, pixels *image.NRGBA) (c cutting, err *Error) {
	g, err := gridOf(s, pixels.Rect.Size())
	if err != nil {
		return c, err
	}
	directions, err := parseDirections(string(s.Directions))
	switch {
	case err != nil:
		return c, err
	case len(directions) > 0:
	case g.rows == 1 && s.Stride == nil:
		directions = []content.Direction{right}
	case g.rows == 4:
		directions = []content.Direction{down, left, right, up}
	default:
		return c, faultIn("directions", "the picture has %d rows of frames; list the directions in their order, as in \"down right up\", or only \"right\" for a side view", g.rows)
	}
	stride, lists := or(s.Stride, g.columns), wordsByAction(s)
	if s.Idle == "" && s.Walk == "" {
		if lists[content.ActionWalk] = "row 0"; stride == 1 && g.rows > 1 {
			lists[content.ActionWalk] = "column 0"
		} else if stride < g.columns {
			lists[content.ActionWalk] = "0-" + strconv.Itoa(stride-1)
		}
	}
	c.cell = g.cell
	for action, list := range lists {
		key := actionKeys[action]
		numbers, whole, err := g.parseFrames(key, list)
		if err != nil {
			return c, err
		}
		for i := 0; i < len(directions) && numbers != nil; i++ {
			name := directionNames[directions[i]]
			if last := slices.Max(numbers) + i*stride; last >= g.columns*g.rows {
				return c, faultIn(key, "frame %d, facing %s, is outside the picture, whose %d columns and %d rows hold frames 0 to %d", last, name, g.columns, g.rows, g.columns*g.rows-1)
			}
			steps := g.clip(i*stride, usualMillis[action], numbers...)
			switch painted := steps.painted(pixels); {
			case len(painted) == 0:
				return c, faultIn(key, "the frames facing %s, from %d on, are blank", name, numbers[0]+i*stride)
			case whole:
				steps = painted
			}
			if len(steps) > maxClip {
				return c, faultIn(key, "this is %d frames; the limit is %d", len(steps), maxClip)
			}
			c.clips[action][directions[i]] = steps
		}
	}
	return c, nil
}

var (
	lineOfFrames = regexp.MustCompile(`(?i)^(row|column)\s*(\d{1,5})$`)
	runOfFrames  = regexp.MustCompile(`^(\d{1,5})(?:-(\d{1,5}))?$`)
	dash         = regexp.MustCompile(`\s*(-|–|\.\.)\s*`)
)

func fields(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// parseFrames reads "0-3", "0 1 2 1", "row 2" or "column 0". whole is set for the last two.
func (g grid) parseFrames(key, text string) (numbers []int, whole bool, err *Error) {
	if m := lineOfFrames.FindStringSubmatch(text); m != nil {
		n, _ := strconv.Atoi(m[2])
		if isRow := strings.EqualFold(m[1], "row"); isRow && n < g.rows {
			return count(n*g.columns, g.columns, 1), true, nil
		} else if !isRow && n < g.columns {
			return count(n, g.rows, g.columns), true, nil
		}
		return nil, false, faultIn(key, "%s is outside the picture, which has %d columns and %d rows, counted from 0", text, g.columns, g.rows)
	}
	words := fields(dash.ReplaceAllString(text, "-"))
	for _, word := range words {
		m := runOfFrames.FindStringSubmatch(word)
		if m == nil {
			return nil, false, faultIn(key, "%s is not a list of frames, such as 0-3, 0 1 2 1, row 2 or column 0", yamlfile.Quote(text))
		}
		from, _ := strconv.Atoi(m[1])
		to := from
		if m[2] != "" {
			to, _ = strconv.Atoi(m[2])
		}
		if to < from {
			numbers = append(numbers, count(from, from-to+1, -1)...)
		} else {
			numbers = append(numbers, count(from, to-from+1, 1)...)
		}
		if len(numbers) > maxClip {
			return nil, false, faultIn(key, "this is more than the limit of %d frames", maxClip)
		}
	}
	if text != "" && len(words) == 0 {
		return nil, false, faultIn(key, "%s names no frame", yamlfile.Quote(text))
	}
	return numbers, false, nil
}

func parseDirections(text string) (directions []content.Direction, err *Error) {
	for _, word := range fields(text) {
		d, known := directionWords[strings.ToLower(word)]
		if !known {
			return nil, faultIn("directions", "%s is not a direction; choose among down, left, right and up", yamlfile.Quote(word))
		}
		if slices.Contains(directions, d) {
			return nil, faultIn("directions", "%s is in the list twice", directionNames[d])
		}
		directions = append(directions, d)
	}
	return directions, nil
}
