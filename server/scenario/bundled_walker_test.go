package scenario_test

import (
	"cmp"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// cruise is an altitude that clears trees.
const cruise = 4 * terrain.Block

// walker moves a bot by Move inputs, as the client's click-to-walk does.
type walker struct {
	*bot
	router terrain.Router
	route  []terrain.Point
	goal   terrain.Point
}

func (w *walker) at() terrain.Point { return w.Self().At }

// steer sends one input, and waits for the tick that takes it.
func (w *walker) steer(input motion.Input) {
	w.Steer(input)
	w.Locate()
	w.game.Step()
}

// plan finds a route that keeps out of every portal but one at the goal.
func (w *walker) plan(goal terrain.Point) (reached bool) {
	m := w.Map
	clear := func(p terrain.Point) bool {
		return !slices.ContainsFunc(m.Portals, func(portal content.Portal) bool {
			return terrain.Inside(portal.Area, p) && !terrain.Inside(portal.Area, goal)
		})
	}
	w.goal = goal
	w.route, reached = w.router.Route(m.Grid(), terrain.Trip{From: w.at(), To: goal, Effort: 4 * m.Width * m.Height, Allowed: clear}, w.route)
	return reached
}

func (w *walker) stepTowards(goal terrain.Point) { w.steer(w.wayTo(goal)) }

// wayTo returns the next step to a goal, planning again when that has moved.
func (w *walker) wayTo(goal terrain.Point) motion.Input {
	for len(w.route) > 0 && w.at().GroundDistance(w.route[0]) < 0.05 {
		w.route = w.route[1:]
	}
	if len(w.route) == 0 || goal.GroundDistance(w.goal) > 1 || !w.Map.Grid().Passable(w.at(), w.route[0]) {
		w.plan(goal)
	}
	next := w.route[0]
	effort := min(terrain.Units(w.at().GroundDistance(next)), 255)
	return motion.Input{Walk: effort > 0, Heading: motion.HeadingOf(next.Sub(w.at()).Vec()), Effort: uint8(effort)}
}

func (w *walker) climbTo(z int32) {
	for range 2 * motion.TicksPerSecond {
		if w.at().Z != z {
			w.steer(motion.Input{Climb: int8(min(max(z-w.at().Z, -127), 127))})
		}
	}
	w.steer(motion.Input{})
}

// standingPlace returns a spot near the middle of a room.
func standingPlace(m *content.Map, room *content.Room) terrain.Point {
	p, _ := m.Grid().NearestFit(terrain.PointAt(room.Area.Center()), 8)
	return p
}

// portalTowards returns the portal of a map that begins the way to another, or nil.
func portalTowards(catalog *content.Catalog, from, to *content.Map, tried ...*content.Map) *content.Portal {
	for i, portal := range from.Portals {
		_, next := catalog.Room(portal.To)
		if next == to || !slices.Contains(tried, next) && portalTowards(catalog, next, to, append(tried, from)...) != nil {
			return &from.Portals[i]
		}
	}
	return nil
}

// nearest returns the nearest creature in view that fits, or nil.
func (w *walker) nearest(fits func(*simtest.Creature) bool) *simtest.Creature {
	found := w.find(fits)
	if len(found) == 0 {
		return nil
	}
	return slices.MinFunc(found, func(a, b *simtest.Creature) int { return cmp.Compare(w.at().Distance(a.At), w.at().Distance(b.At)) })
}

// stand stays put for a while.
func (w *walker) stand(d time.Duration) {
	w.steer(motion.Input{})
	w.game.Wait(d)
}
