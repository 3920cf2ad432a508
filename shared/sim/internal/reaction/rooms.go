package reaction

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// scriptedRoom is one file's reactions for a room.
type scriptedRoom struct {
	Source
	id        content.RoomScriptID
	room      *content.Room
	reactions []content.Reaction
	// once holds each reaction's mark, or "".
	once []string
}

// visit is a player's stay in a scriptedRoom.
type visit struct {
	id    content.RoomScriptID
	since world.Tick
}

func (r *Reactions) indexRooms() {
	r.scripted = nil
	for _, id := range slices.Sorted(maps.Keys(r.world.Catalog.RoomScripts)) {
		def := r.world.Catalog.RoomScripts[id]
		room := r.world.Map.Room(def.Room)
		if room == nil {
			continue
		}
		s := scriptedRoom{Source: Source{File: def.File, Name: cmp.Or(def.Name, room.Title, string(room.ID))}, id: id, room: room}
		for _, d := range def.Reactions {
			s.reactions = append(s.reactions, content.Reaction{
				Event: content.Event(d.Event), Match: d.Match, EverySeconds: d.EverySeconds, Chance: d.Chance, Condition: d.Condition, Commands: d.Commands,
			})
			s.once = append(s.once, d.Once)
		}
		r.scripted = append(r.scripted, s)
	}
}

// holds goes by the room's area, so a smaller room that is drawn over it is part of it.
func (s *scriptedRoom) holds(player *world.Entity) bool {
	return terrain.Inside(s.room.Area, player.Body.At)
}

func (r *Reactions) fireRoom(s *scriptedRoom, o occasion) {
	if !o.actor.Alive() || o.actor.Destination != "" {
		return
	}
	for _, x := range r.answer(s.Source, s.reactions, o) {
		// Reactions that share a mark all fit until the first one's deal is made.
		if mark := s.onceOf(x); mark != "" && r.progress.HasMark(o.actor, mark) {
			x.next = len(x.script.Commands)
		} else {
			r.settleAll([]*run{x}, o.event)
		}
	}
}

func (s *scriptedRoom) onceOf(x *run) string {
	for i := range s.reactions {
		if x.script == &s.reactions[i].Commands {
			return s.once[i]
		}
	}
	return ""
}

func (r *Reactions) watchRooms(player *world.Entity) {
	for i := range r.scripted {
		s, visits := &r.scripted[i], r.visits.Ensure(player)
		switch at, inside := slices.IndexFunc(*visits, func(v visit) bool { return v.id == s.id }), s.holds(player); {
		case inside && at < 0:
			*visits = append(*visits, visit{s.id, r.world.Tick})
			r.fireRoom(s, occasion{event: content.OnEnter, actor: player})
		case inside:
			stayed := r.world.Tick - (*visits)[at].since
			due := func(i int) bool { return stayed%world.Ticks(s.reactions[i].EverySeconds) == 0 }
			r.fireRoom(s, occasion{event: content.OnPeriodic, actor: player, only: due})
		case at >= 0:
			*visits = slices.Delete(*visits, at, at+1)
			r.fireRoom(s, occasion{event: content.OnLeave, actor: player})
		}
	}
}

func (r *Reactions) hearInRooms(player *world.Entity, text string) {
	for i := range r.scripted {
		if s := &r.scripted[i]; s.holds(player) {
			r.fireRoom(s, occasion{event: content.OnSay, actor: player, subject: text})
		}
	}
}
