// Package sound plays the game's effects and music.
package sound

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/client/internal/ui/sound/loop"
	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

const maxPlaying = 8

// builtIn is nil until the device is open.
var (
	opening sync.Once
	builtIn atomic.Pointer[[synth.Effects]*clip]
)

func open() {
	if !openDevice() {
		return
	}
	var clips [synth.Effects]*clip
	for effect := range synth.Effects {
		clips[effect] = clipOf(synth.Render(effect))
	}
	builtIn.Store(&clips)
}

// Player plays the music of the player's place, and a sound for what happens near them. It serves one goroutine.
type Player struct {
	fetch retry.Fetcher
	ear   synth.Ear
	guide loop.Guide
	tune  content.Tune
	music loop.Channel
	// own has the sounds of the catalog that is followed.
	own      recordings
	followed *content.Public

	volume, musicVolume float64
	windows             int
	// playing tells, for each effect that was started, whether it still sounds.
	playing []func() bool
}

// New returns a player at full volume. It never blocks, and with no device it stays silent.
func New(fetch retry.Fetcher) *Player {
	opening.Do(func() { go open() })
	return &Player{fetch: fetch, own: recordings{}, music: loop.Channel{Fetch: fetch, Open: openTrack}, volume: 1, musicVolume: 1}
}

// SetVolume sets the loudness of everything, and the music's share of that. Both are from 0 to 1.
func (p *Player) SetVolume(all, music float64) {
	p.volume, p.musicVolume = gmath.Clamp(all, 0, 1), gmath.Clamp(music, 0, 1)
}

// Follow plays what a world has to be heard. Call it every frame, with nil outside
// a world. It fetches nothing that could not be heard.
func (p *Player) Follow(s *replica.Snapshot, now time.Time) {
	var catalog *content.Public
	switch {
	case s == nil || p.volume == 0 || !deviceRuns():
		p.tune = content.Tune{}
	case s.You.ID == 0: // between two maps, the last tune plays on
		catalog = s.Catalog
	default:
		catalog, p.tune = s.Catalog, p.guide.TuneAt(&s.Catalog.Audio, s.Map, s.You.Pos)
	}
	p.music.Play(p.tune, p.volume*p.musicVolume, now)
	if catalog == p.followed {
		return
	}
	var sounds map[content.SoundID]content.Hash
	if p.followed = catalog; catalog != nil {
		sounds = catalog.Audio.Sounds
	}
	p.own.follow(sounds, p.fetch)
}

// Tunes lists those that sound, the oldest first.
func (p *Player) Tunes() []content.Hash { return p.music.Sounding() }

// Notice plays what is new. Call it every frame, even with no news: taking off
// and starting to tame are read from the snapshot.
func (p *Player) Notice(news replica.News, s *replica.Snapshot) {
	for effect, loudness := range p.ear.Hear(news, s) {
		if loudness > 0 {
			p.play(synth.Effect(effect).ID(), loudness)
		}
	}
	for _, id := range news.Sounds {
		p.play(id, 1)
	}
}

// Click is the sound of a button.
func (p *Player) Click() { p.play(synth.Click.ID(), 1) }

// CountWindows plays a sound when more or fewer windows are open than at the last call.
func (p *Player) CountWindows(open int) {
	if open > p.windows {
		p.play(synth.Open.ID(), 1)
	} else if open < p.windows {
		p.play(synth.Close.ID(), 1)
	}
	p.windows = open
}

func (p *Player) play(id content.SoundID, loudness float64) {
	clips := builtIn.Load()
	if clips == nil || !deviceRuns() || p.volume == 0 {
		return
	}
	p.playing = slices.DeleteFunc(p.playing, func(sounds func() bool) bool { return !sounds() })
	sound := p.own.ready(id)
	if effect := slices.Index(content.SoundIDs(), id); sound == nil && effect >= 0 {
		sound = clips[effect]
	}
	if sound != nil && len(p.playing) < maxPlaying {
		p.playing = append(p.playing, sound.play(loudness*p.volume))
	}
}
