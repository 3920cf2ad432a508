// Package sound plays the game's effects, music and ambience.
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

// Player plays the loops of the player's place, and a sound for what happens near them. It serves one goroutine.
type Player struct {
	fetch retry.Fetcher
	ear   synth.Ear
	loops *loop.Mix
	// own has the sounds of the catalog that is followed.
	own      recordings
	followed *content.Public

	volume, musicVolume, ambienceVolume float64
	windows                             int
	// playing tells, for each effect that was started, whether it still sounds.
	playing []func() bool
}

// New returns a player at full volume. It never blocks, and with no device it stays silent.
func New(fetch retry.Fetcher) *Player {
	opening.Do(func() { go open() })
	return &Player{fetch: fetch, own: recordings{}, loops: loop.NewMix(loop.Channel{Fetch: fetch, Open: openTrack}), volume: 1, musicVolume: 1, ambienceVolume: 1}
}

// SetVolume sets the loudness of everything, and the shares of that for music and ambience. All are from 0 to 1.
func (p *Player) SetVolume(all, music, ambience float64) {
	p.volume, p.musicVolume, p.ambienceVolume = gmath.Clamp(all, 0, 1), gmath.Clamp(music, 0, 1), gmath.Clamp(ambience, 0, 1)
}

// Follow plays what a world has to be heard. Call it every frame, with nil outside
// a world. It fetches nothing that could not be heard.
func (p *Player) Follow(s *replica.Snapshot, now time.Time) {
	var catalog *content.Public
	// Loops are kept while the device pauses, and so go on at once.
	if s == nil || p.volume == 0 || !deviceHasRun() {
		s = nil
	} else {
		catalog = s.Catalog
	}
	p.loops.Play(s, p.volume*p.musicVolume, p.volume*p.ambienceVolume, now)
	if catalog == p.followed {
		return
	}
	var sounds map[content.SoundID]content.Hash
	if p.followed = catalog; catalog != nil {
		sounds = catalog.Audio.Sounds
	}
	p.own.follow(sounds, p.fetch)
}

// Loops lists those that sound, the oldest first.
func (p *Player) Loops() (music, ambience []content.Hash) { return p.loops.Sounding() }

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
