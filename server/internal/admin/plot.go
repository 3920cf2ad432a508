package admin

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/overview"
	"github.com/wildbond/wildbond/shared/motion"
)

// The edges of a plot's area, within the template's viewBox.
const plotLeft, plotRight, plotTop, plotBottom = 54.0, 318.0, 10.0, 150.0

// gridLines is the most lines above a plot's floor.
const gridLines = 4

// plot is a small chart, ready to be drawn.
type plot struct {
	Title, Help string
	// Headline is the latest value, with its unit.
	Headline string
	Curves   []curve
	// Levels label the upright axis, and Ages the other.
	Levels, Ages []axisMark
}

// curve has SVG paths: its Line, and the Area under that.
type curve struct{ Name, Line, Area string }

type axisMark struct {
	At    float64
	Label string
}

// series is one quantity. value reports false for a step in which it was not measured.
type series struct {
	name  string
	value func(overview.Reading) (float64, bool)
}

func plots(s *overview.Snapshot) []plot {
	return []plot{
		newPlot(s, "Players", "Connected at once.", "", series{"most", func(r overview.Reading) (float64, bool) { return float64(r.Players), r.Known }}),
		newPlot(s, "Tick time", fmt.Sprintf("Each map has %d ms for a tick.", 1000/motion.TicksPerSecond), " ms",
			timings(func(r overview.Reading) metrics.Timing { return r.Ticks })...),
		newPlot(s, "Save delay", "Until a save is on disk.", " ms", timings(func(r overview.Reading) metrics.Timing { return r.Saves })...),
	}
}

func timings(of func(overview.Reading) metrics.Timing) []series {
	return []series{
		{"mean", func(r overview.Reading) (float64, bool) { return of(r).Mean().Seconds() * 1000, of(r).Count > 0 }},
		{"worst", func(r overview.Reading) (float64, bool) { return of(r).Worst.Seconds() * 1000, of(r).Count > 0 }},
	}
}

// newPlot takes its headline from the first series.
func newPlot(s *overview.Snapshot, title, help, unit string, all ...series) plot {
	p, most := plot{Title: title, Help: help, Headline: "none yet", Ages: ages(s.Span.Length)}, 1.0
	for _, r := range s.Readings {
		for i, one := range all {
			value, known := one.value(r)
			if most = max(most, value); known && i == 0 {
				p.Headline = figure(value) + unit
			}
		}
	}
	step := roundStep(most / gridLines)
	if unit == "" {
		step = max(step, 1) // there are no half players
	}
	lines := math.Ceil(most / step)
	height := func(value float64) float64 {
		return math.Round(10*(plotBottom-(plotBottom-plotTop)*value/(lines*step))) / 10
	}
	for i := range int(lines) + 1 {
		p.Levels = append(p.Levels, axisMark{height(float64(i) * step), figure(float64(i)*step) + unit})
	}
	for _, one := range all {
		p.Curves = append(p.Curves, trace(&s.Readings, one, height))
	}
	return p
}

// trace leaves a gap where nothing was measured.
func trace(readings *[overview.Steps]overview.Reading, s series, height func(float64) float64) curve {
	var line, area, run strings.Builder
	var first, last float64
	endRun := func() {
		if run.Len() > 0 {
			fmt.Fprintf(&line, "M%sh0", run.String()) // so that a lone point shows as a dot
			fmt.Fprintf(&area, "M%.1f,%g %sL%.1f,%[2]gz", first, plotBottom, run.String(), last)
			run.Reset()
		}
	}
	for i, r := range readings {
		value, known := s.value(r)
		if !known {
			endRun()
			continue
		}
		if last = plotLeft + (plotRight-plotLeft)*float64(i)/(overview.Steps-1); run.Len() == 0 {
			first = last
		}
		fmt.Fprintf(&run, "%.1f,%g ", last, height(value))
	}
	endRun()
	return curve{s.name, line.String(), area.String()}
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}

// figure has two decimals below 1, one below 10, and otherwise none.
func figure(x float64) string {
	scale := 1.0
	if x < 1 {
		scale = 100
	} else if x < 10 {
		scale = 10
	}
	return strconv.FormatFloat(math.Round(x*scale)/scale, 'f', -1, 64)
}

func ages(span time.Duration) (marks []axisMark) {
	const parts = 3
	for i := range parts {
		age := span * time.Duration(parts-i) / parts
		label := fmt.Sprintf("−%.0f h", age.Hours())
		if span <= time.Hour {
			label = fmt.Sprintf("−%.0f min", age.Minutes())
		}
		marks = append(marks, axisMark{plotLeft + (plotRight-plotLeft)*float64(i)/parts, label})
	}
	return append(marks, axisMark{plotRight, "now"})
}
