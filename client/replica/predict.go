package replica

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// maxPending bounds the moves that the server has not answered. Beyond it the
// player stands still rather than walk on in a world that has stopped.
const maxPending = 40

// predictor runs the player's moves ahead of the server, and their pet's too
// while it keeps station.
type predictor struct {
	placed bool // the server has said where the player is
	gait   motion.Gait
	// pace says whether gait is a mount's. gaitWas is the last of the other pace, for the moves made with it.
	pace    game.Pace
	gaitWas motion.Gait
	// grounded outlasts a stun, whose gait says nothing of the map.
	grounded bool
	escort   protocol.ID
	// body and pet are the state after the latest tick; bodyWas and petWas before it.
	body, bodyWas       motion.Body
	pet, petWas         motion.Body
	bodyDrift, petDrift drift

	seq       uint16
	pending   []protocol.Move
	lastInput motion.Input
	// corrections counts the times that the server put the player elsewhere.
	corrections int
}

// step runs one tick and returns the Move to send, or nil if nothing changed.
func (p *predictor) step(ground *terrain.Grid, input motion.Input) *protocol.Move {
	p.bodyWas, p.petWas = p.body, p.pet
	if !p.placed || len(p.pending) >= maxPending {
		return nil
	}
	p.simulate(ground, p.gait, input)
	// One idle Move follows the last real one, to tell the server of the stop.
	idle := input == motion.Input{} && p.lastInput == motion.Input{}
	if idle && p.pet == p.petWas {
		return nil
	}
	p.seq++
	p.lastInput = input
	move := protocol.Move{Seq: p.seq, Input: input, Pace: p.pace}
	p.pending = append(p.pending, move)
	return &move
}

func (p *predictor) simulate(ground *terrain.Grid, gait motion.Gait, input motion.Input) {
	from := p.body.At
	p.body = motion.Step(ground, gait, p.body, input)
	if p.escort != 0 {
		p.pet, _ = motion.Escort(ground, p.pet, p.body, p.body.At.Sub(from))
	}
}

// reconcile restarts from the server's word and replays the moves after it.
func (p *predictor) reconcile(ground *terrain.Grid, m *protocol.Moved, now time.Time) {
	before := *p
	taken := slices.IndexFunc(p.pending, func(move protocol.Move) bool { return move.Seq == m.Seq })
	p.pending = slices.Delete(p.pending, 0, taken+1)
	if p.pace = game.PaceOnFoot; m.Mounted {
		p.pace = game.PaceMounted
	}
	if p.pace != before.pace {
		p.gaitWas = before.gait
	}
	p.placed, p.gait, p.body, p.escort, p.pet = true, m.Gait, m.Body, m.Escort, m.EscortBody
	if m.Gait.Walk > 0 {
		p.grounded = m.Gait.Grounded()
	}
	for _, move := range p.pending {
		gait := p.gait
		if move.Pace != p.pace && gait.Walk > 0 { // a stun stops either
			gait = p.gaitWas
		}
		p.simulate(ground, gait, move.Input)
	}

	if !before.placed {
		p.bodyWas = p.body
	} else if p.body.At != before.body.At {
		p.corrections++
		shift(&p.bodyWas, &p.bodyDrift, before.body, p.body, now)
	}
	if p.escort != before.escort {
		p.petWas, p.petDrift = p.pet, drift{}
	} else if p.pet.At != before.pet.At {
		shift(&p.petWas, &p.petDrift, before.pet, p.pet, now)
	}
}

// shift carries a correction into the tick being drawn, and hides it in a drift.
func shift(was *motion.Body, d *drift, predicted, corrected motion.Body, now time.Time) {
	was.At = was.At.Add(corrected.At.Sub(predicted.At))
	d.add(between(predicted, predicted, 1), between(corrected, corrected, 1), now)
}
