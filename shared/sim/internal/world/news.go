package world

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Told is news for a player: a notice, or else a message.
type Told struct {
	Past
	Player  *Entity
	Notice  *notice.Notice
	Message game.Message
	// Now is set for news that says nothing of what the player owns.
	Now bool
}

// Tell gives a player a notice, once all that has been committed for them is
// stored. For anything but a player it does nothing.
func (w *World) Tell(player *Entity, n *notice.Notice) { w.tell(Told{Player: player, Notice: n}) }

// TellNow is Tell for what must not wait for a slow disk: a refusal, or a blow in a fight.
func (w *World) TellNow(player *Entity, n *notice.Notice) {
	w.tell(Told{Player: player, Notice: n, Now: true})
}

// Post is Tell for a message.
func (w *World) Post(player *Entity, m game.Message) { w.tell(Told{Player: player, Message: m}) }

// Send is TellNow for a message.
func (w *World) Send(player *Entity, m game.Message) {
	w.tell(Told{Player: player, Message: m, Now: true})
}

func (w *World) tell(news Told) {
	if news.Player.Present() && news.Player.IsPlayer() {
		w.Emit(news)
	}
}

// Show queues a happening at its target. source may be nil.
func (w *World) Show(h game.Happening, source, target *Entity) { w.Emit(shown(h, source, target)) }

// ShowStored is Show for a deed that its source, a player, sees only once it is
// stored. Its target stays on their screen until then.
func (w *World) ShowStored(h game.Happening, source, target *Entity) {
	others := shown(h, source, target)
	others.Except = source
	w.Emit(others)
	w.tell(Told{Player: source, Message: &others.Happening})
}

func shown(h game.Happening, source, target *Entity) Shown {
	h.Source, h.Target = IDOf(source), IDOf(target)
	if target == nil {
		target = source
	}
	return Shown{Happening: h, At: target.Body.At, Secret: source.Invisible() || target.Invisible()}
}
