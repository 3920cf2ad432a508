package realm

import (
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/clock"
	"github.com/wildbond/wildbond/server/internal/ranking"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social/letters"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// maxWaiting bounds a player's slow commands under way.
const maxWaiting = 64

// serverCommand carries out a command that the table keeps out of the maps.
type serverCommand struct {
	run func(from *session.Session, args string) error
	// slow is set if it waits for the disk, or must see what an earlier command has stored.
	slow bool
	// only is set for a map's command, and picks the uses of it that the server takes.
	only func(p *Player, args string) bool
}

// when limits c to some uses of a map's command.
func (c serverCommand) when(picks func(args string) bool) serverCommand {
	c.only = func(_ *Player, args string) bool { return picks(args) }
	return c
}

func (r *Realm) serverCommands() map[string]serverCommand {
	moderate := func(kind store.Action) serverCommand {
		return serverCommand{slow: true, run: func(from *session.Session, args string) error { return r.moderator.Do(r.alive, from, kind, args) }}
	}
	goTo := r.stored(r.goToPlayer)
	goTo.only = (*Player).namesPlayer
	return map[string]serverCommand{
		"/who":      {run: r.online.Who},
		"/world":    {run: r.worldChat.Say},
		"/w":        {run: r.online.Whisper},
		"/party":    r.stored(r.parties.Command),
		"/p":        {run: r.parties.Say, slow: true},
		"/friend":   r.stored(r.friends.Command),
		"/friends":  {run: r.friends.List, slow: true},
		"/report":   r.stored(r.reports.Command),
		"/announce": r.audited("/announce", serverCommand{run: r.online.Announce}),
		"/restart":  {run: r.countdown.Command},
		"/reload":   {run: r.reloadFor, slow: true},
		"/kick":     moderate(audit.Kick),
		"/ban":      moderate(audit.Ban),
		"/unban":    moderate(audit.Unban),
		"/mute":     moderate(audit.Mute),
		"/unmute":   moderate(audit.Unmute),
		"/mail":     r.stored(r.letters.Command).when(letters.Sends),
		"/set":      r.audited("/set", r.stored(r.clock.Command)).when(clock.Sets),
		"/trial":    r.stored(r.tables.Command).when(ranking.Asks),
		"/goto":     goTo,
	}
}

// Command routes an intent or a Sync. It never waits. A Sync is answered only
// after the slow commands that came before it.
func (p *Player) Command(m protocol.Message) {
	m = p.filtered(m)
	switch m := m.(type) {
	case *protocol.Say:
		c, args, _ := command.Parse(m.Text, p.Account.Role) // the map tells of a refusal
		if handler, ok := p.realm.commands[c.Name]; ok && (handler.only == nil || handler.only(p, args)) {
			p.runOnServer(c, args, handler)
			return
		}
	case *game.SendLetter:
		p.sendLetter(m)
		return
	case *protocol.Sync:
		if p.waiting.Load() > 0 {
			p.later(func() { p.Queue(m) })
			return
		}
	default:
		if run := p.companyIntent(m); run != nil {
			p.slowly(func() {
				if err := p.realm.refusal(run()); err != nil {
					p.Tell(notice.Of(err).Line())
				}
			})
			return
		}
	}
	p.Queue(m)
}

func (p *Player) runOnServer(c command.Command, args string, handler serverCommand) {
	run := func() {
		err := p.CheckMute()
		if !c.Speech || err == nil {
			err = handler.run(p.Session, args)
		}
		if err != nil {
			p.Tell(c.Refusal(err).Line())
		}
	}
	if handler.slow {
		p.slowly(run)
	} else {
		run()
	}
}

// slowly is later for a command, which it refuses if too many are waiting.
func (p *Player) slowly(run func()) {
	if p.waiting.Load() >= maxWaiting {
		p.Tell(notice.TooManyWaiting.Line())
	} else {
		p.later(run)
	}
}

// later runs do in the background, after all that it was given before.
func (p *Player) later(do func()) {
	earlier, done := p.answered, make(chan struct{})
	p.answered = done
	p.waiting.Add(1)
	p.realm.running.Go(func() {
		defer close(done)
		defer p.waiting.Add(-1)
		if earlier != nil {
			<-earlier
		}
		do()
	})
}
