// Package chat owns speech on a map, and whom each player ignores.
package chat

import (
	"github.com/wildbond/wildbond/internal/airtime"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Record is what is saved.
type Record struct {
	Ignored []string `json:"ignored,omitempty"`
}

// Feature is speaking and hearing.
var Feature = feature.New(func(h *feature.Host) *Chat {
	c := &Chat{world: h.World, commits: h.Commits, squares: map[square]*airtime.Channel{}}
	h.World.Track(&c.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { c.records.Set(player, r) }, c.records.Get)
	world.On(h.World, func(e world.Heard) { c.hear(e.Player, e.Line) })
	world.On(h.World, c.warnBuilders)
	feature.Intent(h, func(player *world.Entity, m *game.Ignore) error { return c.toggleIgnore(player, m.Name) })
	feature.Intent(h, c.followRenames)
	h.Command("/help", c.help)
	h.Command("/credits", c.credits)
	h.Command("/say", c.say)
	h.Command("/me", c.me)
	h.Command("/emote", c.emote)
	h.Command("/ignore", c.ignore)
	h.Panel(c.panel)
	return c
}).Saving(feature.RecordOf[Record]{})

// Said says that a player has spoken to those near.
type Said struct {
	world.Past
	Player *world.Entity
	Text   string
}

// Chat holds the records of the players on a map.
type Chat struct {
	world   *world.World
	commits *commit.Commits
	records world.Table[Record]
	// squares bounds players' speech in each part of the map.
	squares map[square]*airtime.Channel
}

// square is a part of the map as wide as a player sees, so nobody hears from more than nine.
type square struct{ x, y int32 }

func squareOf(p terrain.Point) square {
	const side = game.ViewDistance * terrain.Block
	return square{p.X / side, p.Y / side}
}

func (c *Chat) help(player *world.Entity, _ string) error {
	for _, known := range command.For(player.Role) {
		c.world.Tell(player, notice.Help(known.Synopsis(), known.Help))
	}
	return nil
}

func (c *Chat) say(player *world.Entity, text string) error {
	if text == "" {
		return command.ErrUsage
	}
	if err := c.speakInTurn(player, game.Line{Voice: game.VoiceSay, Text: text}); err != nil {
		return err
	}
	c.world.Emit(Said{Player: player, Text: text})
	return nil
}

// speakInTurn is Speak for a player, who is refused while too much is being said where they stand.
func (c *Chat) speakInTurn(player *world.Entity, line game.Line) error {
	here := squareOf(player.Body.At)
	if c.squares[here] == nil {
		c.squares[here] = &airtime.Channel{}
	}
	if wait := c.squares[here].Take(player.Name, line.Text, c.world.Tuning().Chat.SayBytesPerSecond, c.world.Now.Time()); wait > 0 {
		return notice.SpeechBusy(wait)
	}
	c.Speak(player, line)
	return nil
}

// Speak gives speech to the players in view of a speaker, and a yell also to
// those in the same zone.
func (c *Chat) Speak(speaker *world.Entity, line game.Line) {
	line = signed(speaker, line)
	zoneOf := func(e *world.Entity) content.ZoneID {
		if room := c.world.Map.RoomAt(e.Body.At); room != nil {
			return room.Zone
		}
		return ""
	}
	zone := zoneOf(speaker)
	for _, e := range c.world.Players() {
		if world.Within(speaker.Body.At, e.Body.At, game.ViewDistance) || line.Voice == game.VoiceYell && zone != "" && zoneOf(e) == zone {
			c.hear(e, line)
		}
	}
}

// SpeakTo gives speech to one player alone.
func (c *Chat) SpeakTo(speaker, player *world.Entity, line game.Line) {
	c.hear(player, signed(speaker, line))
}

// signed returns a line with its speaker, unless it is narration.
func signed(speaker *world.Entity, line game.Line) game.Line {
	if line.Voice == game.VoiceStory {
		return line
	}
	line.From, line.FromMob = speaker.Name, speaker.IsMob()
	if !speaker.Invisible() {
		line.Speaker = speaker.ID
	}
	return line
}

func (c *Chat) hear(player *world.Entity, line game.Line) {
	if r := c.records.Get(player); r != nil && (line.Voice == game.VoiceWhisperSent || line.FromMob || !r.Ignores(line.From)) {
		c.world.Send(player, &line)
	}
}

func (c *Chat) warnBuilders(fault world.Faulted) {
	for _, player := range c.world.Players() {
		if player.Role.Builds() {
			c.world.Tell(player, notice.ContentWarning(fault.Warning))
		}
	}
}
