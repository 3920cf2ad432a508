package view

import (
	"github.com/wildbond/wildbond/shared/game"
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
	// Packed is set, before the first frame, for a client that reads protocol.Changes.
	Packed bool
	// Sync is a Sync that has been carried out and not yet answered, unless SyncHeld.
	Sync     *uint32
	SyncHeld bool

	player   *world.Entity
	outbox   *commit.Outbox
	entered  bool
	lastTick world.Tick
	// known is the entities that the client has, and live those of them that are not slowed.
	known, live slotSet
	crowded     bool
	// gone have left the view, and the client has yet to be told.
	gone []game.ID
	// reconsidered is set when the mobs must be introduced again.
	reconsidered bool
	// pet is in view at any distance, and pins are live whenever they are in view.
	pet  *world.Entity
	pins []int32

	storedPanels []func(*feature.Screen)
	livePanels   []livePanel
	// The stored panels are built again at panelsDue, or once the player has news or has been touched.
	panelsDue world.Tick
	touches   int
	hasNews   bool
}

// livePanel is a panel's Live and Edition, and the edition that it last ran for.
type livePanel struct {
	run     func(*feature.Screen)
	edition *int
	shown   int
}

// Pass is the working memory of one goroutine that builds frames, one screen at a time.
type Pass struct {
	*Screen
	stage *Stage
	frame *protocol.Frame
	self  int32
	// inStep is set if the screen's last frame was on the last tick.
	inStep bool
	// Lines holds those of the last frame that were no notice.
	Lines []*protocol.Line

	// A review finds candidates and seen in view, and wanted to be live.
	candidates   []candidate
	seen, wanted slotSet
	// spent is the candidates' cost, by ring.
	spent [rings]int32
	// These are kept here so that a frame allocates nothing.
	canvas  feature.Screen
	tick    protocol.Tick
	changes protocol.Changes
	appear  protocol.Appear
	course  protocol.Course
	vitals  protocol.Vitals
	vanish  protocol.Vanish
}

// Open returns the screen of a player who has just joined.
func (s *Stage) Open(player *world.Entity) *Screen {
	v := &Screen{player: player, outbox: s.host.Commits.Outbox(player), lastTick: s.world.Tick}
	for _, open := range s.host.Panels {
		panel := open(player)
		if panel.Stored != nil {
			v.storedPanels = append(v.storedPanels, panel.Stored)
		}
		if panel.Live != nil {
			v.livePanels = append(v.livePanels, livePanel{run: panel.Live, edition: panel.Edition})
		}
	}
	return s.screens.Set(player, v)
}

// Update adds to f what has changed for a screen's player since their last frame.
func (p *Pass) Update(s *Stage, v *Screen, f *protocol.Frame) {
	now := s.world.Tick
	p.Screen, p.stage, p.frame, p.self = v, s, f, v.player.Slot()
	p.inStep, p.Lines = v.entered && v.lastTick == now-1, p.Lines[:0]
	if !v.entered {
		v.entered = true
		f.Add(&protocol.Enter{Map: s.world.Map.ID, You: v.player.ID})
	}
	if !v.Packed || !p.inStep {
		p.tick.N = uint32(now)
		f.Add(&p.tick)
	}
	p.canvas = feature.Screen{Frame: f, Syncing: v.Sync != nil, Eventful: v.Sync != nil}
	p.addEntities()
	p.addHappenings()
	p.addNews()
	p.addVanishings()
	p.addPanels(now)
	if v.Sync != nil && !v.SyncHeld && !v.outbox.Waiting() && v.player.Destination == "" {
		f.Add(&protocol.Synced{N: *v.Sync})
		v.Sync = nil
	}
	v.lastTick, v.reconsidered = now, false
}

// addNews is where a notice becomes text.
func (p *Pass) addNews() {
	p.outbox.Take(func(news world.Told) {
		p.hasNews, p.canvas.Eventful = true, p.canvas.Eventful || !news.Now
		if news.Notice != nil {
			p.frame.Add(new(news.Notice.Line()))
		} else {
			p.frame.Add(news.Message)
		}
		if line, ok := news.Message.(*protocol.Line); ok {
			p.Lines = append(p.Lines, line)
		}
	})
}

func (p *Pass) addPanels(now world.Tick) {
	if (now >= p.panelsDue || p.hasNews || p.touches != p.player.Touches) && !p.outbox.Waiting() {
		// Adding the id spreads a crowd's panels over the ticks.
		p.panelsDue = now + panelInterval - (now+world.Tick(p.player.ID))%panelInterval
		p.touches, p.hasNews = p.player.Touches, false
		for _, panel := range p.storedPanels {
			panel(&p.canvas)
		}
	}
	for i, panel := range p.livePanels {
		if panel.edition == nil {
			panel.run(&p.canvas)
		} else if *panel.edition != panel.shown {
			p.livePanels[i].shown = *panel.edition
			panel.run(&p.canvas)
		}
	}
}
