package view

import (
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// panelInterval is the longest wait, in ticks, for a change that comes with no
// command and no news, such as a pet's health returning.
const panelInterval = 10

// Screen is what one player's client has been told.
type Screen struct {
	// Sync is a Sync that has been carried out and not yet answered, unless SyncHeld.
	Sync     *uint32
	SyncHeld bool

	player  *world.Entity
	outbox  *commit.Outbox
	entered bool
	// stale is set when everything must be introduced again.
	stale       bool
	known, seen []ref
	lastTick    world.Tick
	// pet is in view at any distance.
	pet spot

	panels []feature.Panel
	// The stored panels are built again at panelsDue, or once the player has news or has been touched.
	panelsDue world.Tick
	touches   int
	hasNews   bool
	// These are kept here so that a frame allocates nothing.
	canvas feature.Screen
	tick   protocol.Tick
	appear protocol.Appear
	vanish protocol.Vanish
}

// Scratch is working memory for one goroutine that builds frames.
type Scratch struct {
	// marks is by slot, and pass numbers the frames.
	marks []mark
	pass  uint64
}

// Open returns the screen of a player who has just joined.
func (s *Stage) Open(player *world.Entity) *Screen {
	v := &Screen{player: player, outbox: s.host.Commits.Outbox(player)}
	for _, open := range s.host.Panels {
		v.panels = append(v.panels, open(player))
	}
	return s.screens.Set(player, v)
}

// Update adds to f what has changed for the player since their last frame.
func (v *Screen) Update(s *Stage, scratch *Scratch, f *protocol.Frame) {
	if !v.entered {
		v.entered = true
		f.Add(&protocol.Enter{Map: s.world.Map.ID, You: v.player.ID})
	}
	v.tick.N = uint32(s.world.Tick)
	f.Add(&v.tick)
	v.canvas = feature.Screen{Frame: f, Syncing: v.Sync != nil, Eventful: v.Sync != nil}
	v.addEntities(s, scratch, f)
	v.addPanels(s.world.Tick)
	if v.Sync != nil && !v.SyncHeld && !v.outbox.Waiting() && v.player.Destination == "" {
		f.Add(&protocol.Synced{N: *v.Sync})
		v.Sync = nil
	}
}

// addNews is where a notice becomes text.
func (v *Screen) addNews(f *protocol.Frame) {
	v.outbox.Take(func(news world.Told) {
		v.hasNews, v.canvas.Eventful = true, v.canvas.Eventful || !news.Now
		if news.Notice != nil {
			f.Add(new(news.Notice.Line()))
		} else {
			f.Add(news.Message)
		}
	})
}

func (v *Screen) addPanels(now world.Tick) {
	stored := !v.outbox.Waiting() && (now >= v.panelsDue || v.hasNews || v.touches != v.player.Touches)
	if stored {
		// Adding the id spreads a crowd's panels over the ticks.
		v.panelsDue = now + panelInterval - (now+world.Tick(v.player.ID))%panelInterval
		v.touches, v.hasNews = v.player.Touches, false
	}
	for _, panel := range v.panels {
		if stored && panel.Stored != nil {
			panel.Stored(&v.canvas)
		}
		if panel.Live != nil {
			panel.Live(&v.canvas)
		}
	}
}
