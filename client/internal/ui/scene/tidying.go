package scene

import (
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

// Pictures that are out of use are forgotten every tidyEvery, and tidyAfterMove after a change of map.
const tidyEvery, tidyAfterMove = time.Minute, time.Second

// tidying keeps what was seen long ago from piling up, since the textures that it lies in grow and never shrink.
type tidying struct {
	area *content.Map
	next time.Time
}

// due is true on arriving at a map, and again once that map has had time to ask for what it shares with the last.
func (t *tidying) due(area *content.Map, now time.Time) bool {
	switch {
	case area != t.area:
		t.area, t.next = area, now.Add(tidyAfterMove)
	case now.Before(t.next):
		return false
	default:
		t.next = now.Add(tidyEvery)
	}
	return true
}
