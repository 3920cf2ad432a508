package loop

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

// stage notes what a channel asks of the server and the device.
type stage struct {
	Channel
	mu     sync.Mutex
	events []string
	down   bool
}

func (s *stage) note(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.events = append(s.events, fmt.Sprintf(format, args...))
}

type notedTrack struct {
	on   *stage
	name string
}

func (n notedTrack) Fade(to float64)   { n.on.note("%s to %g", n.name, to) }
func (n notedTrack) SetVolume(float64) {}
func (n notedTrack) Close()            { n.on.note("close %s", n.name) }

func newStage() *stage {
	s := &stage{}
	s.Fetch = func(_ context.Context, hash content.Hash) ([]byte, error) {
		if s.note("fetch %s", hash); s.down {
			return nil, errors.New("no answer")
		}
		return []byte(hash), nil
	}
	s.Open = func(data []byte, _ float64) (Track, error) {
		if string(data) == "broken" {
			return nil, errors.New("it cannot be decoded")
		}
		return notedTrack{s, string(data)}, nil
	}
	return s
}

// hear plays frames for some seconds, and returns what happened.
func (s *stage) hear(tune content.Hash, volume, seconds float64) string {
	s.events = nil
	for range int(seconds * 10) {
		s.Play(content.Tune{File: tune}, volume, time.Now())
		time.Sleep(100 * time.Millisecond)
		synctest.Wait()
	}
	return strings.Join(s.events, ", ")
}

func TestTunesCrossFadeAndNeverRestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage()
		testutil.Equal(t, s.hear("day", 0, 5), "", "at volume 0")
		testutil.Equal(t, s.hear("day", 1, 5), "fetch day, day to 1")
		testutil.Equal(t, s.hear("day", 0.5, 5), "", "the same tune elsewhere")
		testutil.Equal(t, s.hear("inn", 1, 1), "fetch inn, inn to 1, day to 0")
		testutil.Equal(t, s.hear("day", 1, 5), "day to 1, inn to 0, close inn", "back at once")
		testutil.Equal(t, s.hear("", 1, 5), "day to 0, close day")
		testutil.Equal(t, s.hear("broken", 1, 60), "fetch broken")
	})
}

func TestAFailedFetchIsTriedAgainWhileItIsWanted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage()
		s.hear("day", 1, 5)
		s.down = true
		testutil.Equal(t, s.hear("inn", 1, 3.2), "fetch inn, fetch inn, fetch inn, day to 0")
		s.down = false
		testutil.Equal(t, s.hear("inn", 1, 5), "fetch inn, inn to 1, close day")
		s.down = true
		s.hear("cave", 1, 1)
		testutil.Equal(t, s.hear("inn", 1, 60), "", "once it is not wanted")
	})
}

func TestARoomKeepsItsTuneAlongItsEdge(t *testing.T) {
	room := func(id content.RoomID, left, right float64) content.Room {
		return content.Room{ID: id, Area: gmath.Rect{Min: gmath.Vec{X: left}, Max: gmath.Vec{X: right, Y: 10}}}
	}
	m := &content.Map{ID: "field", Rooms: []content.Room{room("town", 10, 40), room("well", 12, 14), room("shrine", 20, 25), room("docks", 40, 70)}}
	audio := &content.Loops{
		Tunes: map[content.MusicID]content.Tune{"day": {File: "day"}, "town": {File: "town"}, "sea": {File: "sea"}},
		Maps:  map[content.MapID]content.MusicID{"field": "day"},
		Rooms: map[content.RoomID]content.MusicID{"town": "town", "shrine": content.NoMusic, "docks": "sea"},
	}
	var guide Guide
	for _, step := range []struct {
		x    float64
		want content.Hash
	}{
		{9.9, "day"}, {10.1, "town"}, {9.9, "town"}, {8.1, "town"}, {7.9, "day"}, {9.9, "day"},
		{13, "town"}, {20.1, ""}, {19.9, ""}, {17, "town"},
		{40.1, "town"}, {42.1, "sea"}, {39.9, "sea"}, {37.9, "town"},
	} {
		testutil.Equal(t, guide.TuneAt(audio, m, gmath.Vec{X: step.x, Y: 5}).File, step.want, fmt.Sprint("at ", step.x))
	}
}
