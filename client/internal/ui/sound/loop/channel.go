// Package loop chooses which recording goes round, and fades from one to the next. It needs no device.
package loop

import (
	"context"
	"log/slog"
	"math"
	"slices"
	"time"

	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// FadeTime is how long a track takes from silence to full, and back.
	FadeTime = 2 * time.Second
	// patience is how long the last tune plays on while the next has not arrived.
	patience = 3 * time.Second
	// lingering is how long a track is kept once it is told to fade, which allows for the device's buffer.
	lingering = FadeTime + time.Second
)

// Gain returns the loudness of a track that has faded in to a level from 0 to 1.
// Two that cross keep a constant power.
func Gain(level float64) float64 { return math.Sin(level * math.Pi / 2) }

// Track is a recording on a device. It begins at its first Fade, from level 0, and loops.
type Track interface {
	// Fade moves its level to 0 or 1, at the pace of FadeTime.
	Fade(to float64)
	// SetVolume takes 0 to 1.
	SetVolume(float64)
	Close()
}

// Channel plays one tune at a time. It serves one goroutine, and never blocks it.
type Channel struct {
	// Fetch and Open are called in the background. Open takes an Ogg Vorbis file and its length.
	Fetch retry.Fetcher
	Open  func(data []byte, seconds float64) (Track, error)

	wanted content.Hash
	since  time.Time
	volume float64
	voices []*voice
	// arrival and cancel belong to the wanted tune while it loads. A nil Track arrives for one that cannot be played.
	arrival chan Track
	cancel  context.CancelFunc
}

type voice struct {
	Track
	file content.Hash
	// leaves is zero unless it is fading out.
	leaves time.Time
}

// Play says, every frame, what should be heard. At volume 0 nothing is fetched.
func (c *Channel) Play(tune content.Tune, volume float64, now time.Time) {
	if volume == 0 {
		tune = content.Tune{}
	}
	if volume != c.volume {
		c.volume = volume
		for _, v := range c.voices {
			v.SetVolume(volume)
		}
	}
	if tune.File != c.wanted {
		c.want(tune, now)
	}
	select {
	case track := <-c.arrival:
		c.stopLoading()
		if track != nil {
			track.SetVolume(volume)
			track.Fade(1)
			c.voices = append(c.voices, &voice{Track: track, file: c.wanted})
		}
	default:
	}
	if c.arrival == nil || now.Sub(c.since) >= patience {
		c.fade(now)
	}
	c.voices = slices.DeleteFunc(c.voices, func(v *voice) bool {
		gone := !v.leaves.IsZero() && !now.Before(v.leaves)
		if gone {
			v.Close()
		}
		return gone
	})
}

// fade brings the wanted tune back from where it is, if it was leaving, and sends the others away.
func (c *Channel) fade(now time.Time) {
	for _, v := range c.voices {
		switch leaving := !v.leaves.IsZero(); {
		case v.file == c.wanted && leaving:
			v.leaves = time.Time{}
			v.Fade(1)
		case v.file != c.wanted && !leaving:
			v.leaves = now.Add(lingering)
			v.Fade(0)
		}
	}
}

func (c *Channel) want(tune content.Tune, now time.Time) {
	c.stopLoading()
	c.wanted, c.since = tune.File, now
	if tune.File == "" || slices.ContainsFunc(c.voices, func(v *voice) bool { return v.file == tune.File }) {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	c.arrival, c.cancel = make(chan Track), cancel
	go c.load(ctx, tune, c.arrival)
}

func (c *Channel) stopLoading() {
	if c.arrival != nil {
		c.cancel()
		c.arrival = nil
	}
}

func (c *Channel) load(ctx context.Context, tune content.Tune, arrival chan<- Track) {
	data, ok := c.Fetch.Get(ctx, tune.File)
	if !ok {
		return
	}
	track, err := c.Open(data, tune.Seconds)
	if err != nil {
		slog.Warn("a tune cannot be played", "hash", tune.File, "cause", err)
		track = nil
	}
	select {
	case arrival <- track:
	case <-ctx.Done():
		if track != nil {
			track.Close()
		}
	}
}

// Sounding lists the tunes that are on the device, the oldest first. All but one are fading out.
func (c *Channel) Sounding() (files []content.Hash) {
	for _, v := range c.voices {
		files = append(files, v.file)
	}
	return files
}
