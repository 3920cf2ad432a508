package loop

import (
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// leadIn is how long after play begins nothing is fetched, which leaves the line to the first pictures.
const leadIn = 3 * time.Second

// Mix plays the music and the ambience of the player's place. It serves one goroutine.
type Mix struct {
	music, ambience layer
	// began is zero outside a world.
	began time.Time
}

type layer struct {
	Channel
	guide Guide
	tune  content.Tune
}

// NewMix takes an unused channel, as the pattern for both of its own.
func NewMix(pattern Channel) *Mix {
	return &Mix{music: layer{Channel: pattern}, ambience: layer{Channel: pattern}}
}

// Play says, every frame, where the player is and how loud each channel should be. s is nil outside a world.
func (m *Mix) Play(s *replica.Snapshot, music, ambience float64, now time.Time) {
	switch {
	case s == nil:
		m.began, m.music.tune, m.ambience.tune = time.Time{}, content.Tune{}, content.Tune{}
	case s.You.ID == 0: // between two maps, the last tunes play on
	case m.began.IsZero():
		m.began = now
	case now.Sub(m.began) >= leadIn:
		audio := &s.Catalog.Audio
		surroundings := &audio.Day
		if s.Daytime.Night {
			surroundings = &audio.Night
		}
		m.music.tune = m.music.guide.TuneAt(&audio.Loops, s.Map, s.You.Pos)
		m.ambience.tune = m.ambience.guide.TuneAt(surroundings, s.Map, s.You.Pos)
	}
	m.music.Play(m.music.tune, music, now)
	m.ambience.Play(m.ambience.tune, ambience, now)
}

// Sounding lists what each channel has on the device, the oldest first.
func (m *Mix) Sounding() (music, ambience []content.Hash) {
	return m.music.Sounding(), m.ambience.Sounding()
}
