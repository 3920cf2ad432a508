package sim

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// This file keeps released names working. The server uses none of them.

// Outcome is what a tick asks of the server. It is valid until the next Step.
//
// Deprecated: Tick returns a Report.
type Outcome struct {
	// Saves must be written now. Their players hear nothing of what is in them
	// until Saved is called.
	Saves []Save
	// Departures are the players to move to another map: View, Leave, then Join
	// on the Character's MapIn.
	Departures []protocol.ID
	// Relays are to be answered with Tell.
	Relays []Relay
	// Warnings are faults in content that showed while it ran. Each names its file.
	Warnings []string
}

// RelayKind says what a Relay asks for.
//
// Deprecated: see Relay.
type RelayKind uint8

// The relays.
const (
	RelayWho      RelayKind = iota // list who is online
	RelayWorld                     // say Text to everybody
	RelayWhisper                   // say Text to the player named To
	RelayReload                    // read the content again
	RelayAnnounce                  // show Text to everybody, from the server
	RelayKick                      // disconnect the player named To, for the reason in Text
	RelayBan                       // kick To, and keep them out
	RelayUnban                     // let To in again
	RelayMute                      // silence To, for the time in Text or else for good
	RelayUnmute                    // let To speak again
)

// Relay is a command that reaches beyond the map.
//
// Deprecated: a server routes such a line by its command, and never passes it to a map.
type Relay struct {
	Player   protocol.ID
	Kind     RelayKind
	To, Text string
}

// legacy is the state behind Step and Saved.
type legacy struct {
	relays []Relay
	// unstored holds the saves that each commit still waits for, oldest commit first.
	unstored []Commit
}

// Step runs one tick.
//
// Deprecated: use Tick.
func (s *Sim) Step(now time.Time) Outcome {
	s.legacy.relays = nil
	report := s.Tick(now)
	outcome := Outcome{Departures: report.Departures, Relays: s.legacy.relays, Warnings: report.Warnings}
	for _, c := range report.Commits {
		outcome.Saves = append(outcome.Saves, c.Saves...)
	}
	s.legacy.unstored = append(s.legacy.unstored, report.Commits...)
	return outcome
}

// Saved says that a revision of a player has been written. An id that is not a
// player's is ignored.
//
// Deprecated: use Stored.
func (s *Sim) Saved(id protocol.ID, revision int64) {
	var waiting []Commit
	for _, c := range s.legacy.unstored {
		c.Saves = slices.DeleteFunc(c.Saves, func(save Save) bool {
			return save.Player == id && save.Character.Revision() <= revision || s.players[save.Player] == nil
		})
		if len(c.Saves) == 0 {
			s.Stored(c.ID)
		} else {
			waiting = append(waiting, c)
		}
	}
	s.legacy.unstored = waiting
}

// HoldSync keeps a player's Sync unanswered, or lets it go, for a Relay whose
// answer takes more than a tick.
//
// Deprecated: pass the Sync on only once the answer has been told.
func (s *Sim) HoldSync(id protocol.ID, held bool) { s.players[id].screen.SyncHeld = held }

// relayServerCommands makes a Relay of each command that a server has not kept from the map.
func (s *Sim) relayServerCommands() {
	for name, kind := range map[string]RelayKind{
		"/who": RelayWho, "/world": RelayWorld, "/w": RelayWhisper, "/reload": RelayReload, "/announce": RelayAnnounce,
		"/kick": RelayKick, "/ban": RelayBan, "/unban": RelayUnban, "/mute": RelayMute, "/unmute": RelayUnmute,
	} {
		s.host.Command(name, func(player *world.Entity, args string) error {
			r, complete := Relay{Player: player.ID, Kind: kind}, true
			switch kind {
			case RelayWho, RelayReload:
			case RelayWorld, RelayAnnounce:
				r.Text, complete = args, args != ""
			default:
				r.To, r.Text = words.Cut(args)
				complete = r.To != "" && (kind != RelayWhisper || r.Text != "") && (kind != RelayUnban && kind != RelayUnmute || r.Text == "")
			}
			if !complete {
				return command.ErrUsage
			}
			s.legacy.relays = append(s.legacy.relays, r)
			return nil
		})
	}
	// Those that came after the release have no Relay.
	for _, c := range command.For(protocol.RoleAdmin) {
		if c.Runs == command.OnServer && s.host.Commands[c.Name] == nil {
			s.host.Command(c.Name, func(*world.Entity, string) error { return notice.UnknownCommand(c.Name) })
		}
	}
}
