package playermenu

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// entry is a line of the menu.
type entry struct {
	// name ends that of its control.
	name, label string
	do          func()
	// obstacle is why it cannot work now, in a few words, or empty.
	obstacle string
	// half takes half a row, and apart has a rule above it.
	half, apart bool
	// types is set if it gives a field the keyboard.
	types bool
}

// player is whom the menu is for. Entity is set if they are near.
type player struct {
	replica.Entity
	name string
	near bool
}

func find(name string, v *gameview.View) player {
	for _, e := range v.Entities {
		if e.Kind == protocol.KindPlayer && strings.EqualFold(e.Name, name) {
			return player{e, e.Name, true}
		}
	}
	return player{name: name}
}

func when(holds bool, obstacle string) string {
	if holds {
		return obstacle
	}
	return ""
}

// sending returns an entry that sends an intent, unless the first of some obstacles is in its way.
func sending(name, label string, intent protocol.Message, v *gameview.View, obstacles ...string) entry {
	return entry{name: name, label: label, do: func() { v.Do.Send(intent) }, obstacle: cmp.Or(when(v.Offline(), "No connection"), cmp.Or(obstacles...))}
}

func (m *Menu) entries(p player, v *gameview.View) []entry {
	if p.near && p.ID == v.You.ID {
		return m.ownEntries(v)
	}
	ignored := slices.ContainsFunc(v.Ignored, func(name string) bool { return strings.EqualFold(name, p.name) })
	invite := func(activity game.Activity, label string, obstacles ...string) entry {
		return sending(string(activity), label, &game.Invite{Activity: activity, Name: p.name}, v, when(ignored, "Ignored"), cmp.Or(obstacles...))
	}
	friend := slices.ContainsFunc(v.Friends.List, func(f game.Friend) bool { return strings.EqualFold(f.Name, p.name) })
	far, offline := when(!p.near, "Not nearby"), when(!p.near && knownOffline(p.name, v), "Offline")

	var entries []entry
	if m.Whisper != nil {
		entries = append(entries, entry{name: "whisper", label: "Whisper", types: true, do: func() { m.Whisper(p.name) }, obstacle: offline})
	}
	if v.Party.Has(p.name) {
		entries = append(entries, leaderEntries(p.name, v)...)
	} else {
		party := v.Party
		entries = append(entries, invite(game.ActivityParty, "Invite to party",
			when(party.Leader != "" && !leads(v), "Leader only"), when(party.Leader != "" && len(party.Members) >= party.Size, "Party is full"), offline))
	}
	entries = append(entries, invite(game.ActivityTrade, "Trade", beyond(v.Catalog.Rules.TradeRange, p, v), when(v.Trade.With != "", "You are trading")))
	if v.Catalog.Rules.Pets {
		entries = append(entries, invite(game.ActivityDuel, "Pet duel", beyond(v.Catalog.Rules.DuelRange, p, v), duelObstacle(p, v)))
	}
	if friend {
		entries = append(entries, entry{name: "unfriend", label: "Remove friend", do: func() { m.Unfriend(p.name, v) }})
	} else {
		full := v.Friends.Limit > 0 && len(v.Friends.List) >= v.Friends.Limit
		entries = append(entries, invite(game.ActivityFriend, "Add friend", when(full, "List is full"), offline))
	}
	if m.Write != nil {
		entries = append(entries, entry{name: "letter", label: "Send a letter", types: true, do: func() { m.Write(p.name) }})
	}
	ignore := sending("ignore", cmp.Or(when(ignored, "Stop ignoring"), "Ignore"), &game.Ignore{Name: p.name}, v)
	ignore.apart = true
	if entries = append(entries, sending("inspect", "Inspect", &game.Inspect{Name: p.name}, v, far), ignore); m.Ask != nil {
		entries = append(entries, entry{name: "report", label: "Report", types: true, do: func() { m.Ask(reportPrompt(p.name, v.Do)) }, obstacle: when(v.Offline(), "No connection")})
	}
	return entries
}

// beyond gives the obstacle for a player who is more than reach blocks away.
func beyond(reach float64, p player, v *gameview.View) string {
	return cmp.Or(when(!p.near, "Not nearby"), when(math.Hypot(p.Pos.DistanceTo(v.You.Pos), p.Altitude-v.You.Altitude) > reach, "Go closer"))
}

// duelObstacle leaves to the server what the client cannot be sure of.
func duelObstacle(p player, v *gameview.View) string {
	theirPetIsOut := slices.ContainsFunc(v.Entities, func(e replica.Entity) bool { return e.Kind == protocol.KindPet && e.Owner == p.ID })
	duelling := v.Duel.Result == "" && (v.Duel.Left.Owner == v.You.Name || v.Duel.Right.Owner == v.You.Name)
	return cmp.Or(
		when(duelling, "You are in one"), when(v.Roster.Active == "", "You have no pet out"),
		when(!theirPetIsOut, "They have no pet out"), when(v.Status.InCombat, "You are fighting"),
	)
}

func leads(v *gameview.View) bool { return v.Party.Leader == v.You.Name }

// knownOffline can only tell of the party and of friends.
func knownOffline(name string, v *gameview.View) bool {
	return slices.ContainsFunc(v.Party.Members, func(m replica.Member) bool { return strings.EqualFold(m.Name, name) && !m.Place.Online() }) ||
		slices.ContainsFunc(v.Friends.List, func(f game.Friend) bool { return strings.EqualFold(f.Name, name) && !f.Place.Online() })
}

// leaderEntries is what the player can do to a member of their party.
func leaderEntries(name string, v *gameview.View) []entry {
	if !leads(v) {
		return nil
	}
	return []entry{
		sending("lead", "Pass the lead", &game.PartyOrder{Verb: game.PartyLead, Name: name}, v, when(knownOffline(name, v), "Offline")),
		sending("kick", "Remove from party", &game.PartyOrder{Verb: game.PartyKick, Name: name}, v),
	}
}

func (m *Menu) ownEntries(v *gameview.View) (entries []entry) {
	for _, emote := range v.Catalog.Emotes {
		e := sending("emote."+emote.Name, phrase.Capitalised(emote.Name), &protocol.Say{Text: "/emote " + emote.Name}, v)
		e.half = true
		entries = append(entries, e)
	}
	inspect := sending("inspect", "Inspect yourself", &game.Inspect{Name: v.You.Name}, v)
	inspect.apart = len(entries) > 0
	if entries = append(entries, inspect); m.ChangeAppearance != nil {
		entries = append(entries, entry{name: "appearance", label: "Change appearance", do: m.ChangeAppearance})
	}
	if v.Party.Leader != "" {
		leave := sending("leave", "Leave the party", &game.PartyOrder{Verb: game.PartyLeave}, v)
		leave.apart = true
		entries = append(entries, leave)
	}
	return entries
}
