package terrain

import (
	"container/heap"
	"slices"
)

// Trip is a request for a route, flown or walked at From's altitude.
type Trip struct {
	From, To Point
	// Effort bounds the tiles searched, and so the time taken.
	Effort int
	// Allowed, if set, confines the route to the places that it accepts.
	Allowed func(Point) bool
}

// Router finds routes. It reuses its memory, so it serves one goroutine. The
// zero value is ready.
type Router struct {
	visits map[tile]visit
	open   frontier
}

type visit struct {
	from tile
	cost int32
}

// Costs of a step between tile centres.
const (
	straightCost = 10
	diagonalCost = 14
)

var neighbours = [...]tile{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// Route returns the waypoints of a trip, reusing buf. When there is no way
// through, reached is false and they lead as near as the search came.
func (r *Router) Route(g *Grid, trip Trip, buf []Point) (waypoints []Point, reached bool) {
	to := trip.To.WithZ(trip.From.Z)
	open := func(p Point) bool { return g.Fits(p) && (trip.Allowed == nil || trip.Allowed(p)) }
	waypoints = buf[:0]
	if alongLine(trip.From, to, open) {
		return append(waypoints, to), true
	}

	start := trip.From.tile()
	end := r.search(start, to.tile(), trip.Effort, func(t tile) bool { return open(t.centre(to.Z)) })
	reached = end == to.tile()
	for t := end; t != start; t = r.visits[t].from {
		waypoints = append(waypoints, t.centre(to.Z))
	}
	waypoints = append(waypoints, start.centre(to.Z))
	slices.Reverse(waypoints)
	if reached && open(to) {
		waypoints = append(waypoints, to)
	}
	return straighten(trip.From, waypoints, open), reached
}

// search runs A* and returns the goal, or the visited tile nearest to it.
func (r *Router) search(start, goal tile, effort int, open func(tile) bool) tile {
	if r.visits == nil {
		r.visits = map[tile]visit{}
	}
	clear(r.visits)
	r.visits[start] = visit{from: start}
	r.open = append(r.open[:0], candidate{tile: start})

	nearest := start
	for ; effort > 0 && len(r.open) > 0 && nearest != goal; effort-- {
		here := r.open.take()
		if estimate(here, goal) < estimate(nearest, goal) {
			nearest = here
		}
		spent := r.visits[here].cost
		for _, d := range neighbours {
			next, cost := tile{here.x + d.x, here.y + d.y}, spent+estimate(tile{}, d)
			if seen, ok := r.visits[next]; ok && seen.cost <= cost {
				continue
			}
			diagonal := d.x != 0 && d.y != 0
			if !open(next) || diagonal && (!open(tile{next.x, here.y}) || !open(tile{here.x, next.y})) {
				continue
			}
			r.visits[next] = visit{from: here, cost: cost}
			r.open.add(candidate{tile: next, rank: cost + estimate(next, goal)})
		}
	}
	return nearest
}

func estimate(a, b tile) int32 {
	dx, dy := max(a.x-b.x, b.x-a.x), max(a.y-b.y, b.y-a.y)
	return straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
}

// straighten drops, in place, the waypoints that a straight line can skip.
func straighten(from Point, waypoints []Point, open func(Point) bool) []Point {
	kept := waypoints[:0]
	for i, p := range waypoints {
		if i+1 == len(waypoints) || !alongLine(from, waypoints[i+1], open) {
			kept = append(kept, p)
			from = p
		}
	}
	return kept
}

type candidate struct {
	tile tile
	rank int32
}

// frontier is a heap of candidates. add and take go through heap.Fix, because
// heap.Push and heap.Pop allocate for each element.
type frontier []candidate

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].rank < (*f)[j].rank }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(c any)         { *f = append(*f, c.(candidate)) }
func (f *frontier) Pop() any           { return f.dropLast() }

func (f *frontier) dropLast() candidate {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

func (f *frontier) add(c candidate) {
	*f = append(*f, c)
	heap.Fix(f, len(*f)-1)
}

func (f *frontier) take() tile {
	f.Swap(0, len(*f)-1)
	best := f.dropLast()
	if len(*f) > 0 {
		heap.Fix(f, 0)
	}
	return best.tile
}
