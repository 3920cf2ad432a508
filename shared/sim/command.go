package sim

import (
	"reflect"
	"strings"
	"time"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

type queuedCommand struct {
	player  *player
	message protocol.Message
}

// Guard calls run, which carries out a player's command, and reports whether it
// returned. If not, the player is half changed: they are taken off the map
// unsaved, and their id must not be used again.
type Guard func(player protocol.ID, m protocol.Message, run func()) (ok bool)

// SetGuard lets a server recover from panics in commands.
func (s *Sim) SetGuard(guard Guard) { s.guard = guard }

// Command queues a player's intent, or a Sync, for the next tick. Nothing in it
// is trusted. Other kinds of message, and unknown players, are ignored.
func (s *Sim) Command(id protocol.ID, m protocol.Message) {
	p := s.players[id]
	if p == nil {
		return
	}
	if move, ok := m.(*protocol.Move); ok {
		s.movement.Push(p.Entity, *move)
	} else {
		s.commands = append(s.commands, queuedCommand{p, m})
	}
}

// Tell gives a player a line from outside the map. An id that is not a player's
// is ignored.
func (s *Sim) Tell(id protocol.ID, line protocol.Line) {
	if p := s.players[id]; p != nil {
		s.world.Emit(world.Heard{Player: p.Entity, Line: line})
		s.world.Settle()
	}
}

// Send gives a player a message from outside the map. A line is passed on as by Tell.
func (s *Sim) Send(id protocol.ID, m protocol.Message) {
	if line, ok := m.(*protocol.Line); ok {
		s.Tell(id, *line)
	} else if p := s.players[id]; p != nil {
		s.world.Send(p.Entity, m)
		s.world.Settle()
	}
}

// Mute keeps a player from speaking before a time. The zero time ends a mute.
func (s *Sim) Mute(id protocol.ID, until time.Time) {
	s.players[id].MutedUntil = world.Moment(until.UnixMilli())
}

// ForbidNames refuses players any new name for a pet of which forbids is true. It may be nil.
func (s *Sim) ForbidNames(forbids func(name string) bool) { s.world.ForbidsName = forbids }

func (s *Sim) runCommands() {
	for _, c := range s.commands {
		if !c.player.Present() {
			continue
		}
		if s.guard == nil {
			s.carryOut(c)
		} else if id := c.player.ID; !s.guard(id, c.message, func() { s.carryOut(c) }) {
			s.Drop(id)
			s.report.Dropped = append(s.report.Dropped, id)
		}
	}
	clear(s.commands)
	s.commands = s.commands[:0]
}

// carryOut settles after a command, so that the next sees all that it did.
func (s *Sim) carryOut(c queuedCommand) {
	var err error
	switch m := c.message.(type) {
	case *protocol.Sync:
		c.player.screen.Sync = &m.N
	case *protocol.Say:
		err = s.runLine(c.player.Entity, m.Text)
	default:
		if run := s.host.Intents[reflect.TypeOf(m)]; run != nil {
			err = run(c.player.Entity, m)
		}
	}
	if err != nil {
		s.world.TellNow(c.player.Entity, notice.Of(err))
	} else if c.player.Role.Builds() && needsRole(c.message, c.player.Role) {
		s.report.StaffCommands = append(s.report.StaffCommands, StaffCommand{c.player.ID, c.message})
	}
	c.player.Touch()
	s.world.Settle()
}

func needsRole(m protocol.Message, role game.Role) bool {
	switch m := m.(type) {
	case *game.LoadMob, *game.GoBeside:
		return true
	case *protocol.Say:
		c, _, err := command.Parse(m.Text, role)
		return err == nil && c.Role != ""
	default:
		return false
	}
}

// runLine passes a typed line to the feature that has its command.
func (s *Sim) runLine(player *world.Entity, line string) error {
	if strings.TrimSpace(line) == "" {
		return nil
	}
	c, args, err := command.Parse(line, player.Role)
	if err == nil && c.Speech {
		err = s.world.CheckMute(player)
	}
	switch {
	case err != nil:
		return err
	case c.Runs == command.InClient:
		return notice.NeedsHUD(c.Name)
	}
	if err := s.host.Commands[c.Name](player, args); err != nil {
		return c.Refusal(err)
	}
	return nil
}
