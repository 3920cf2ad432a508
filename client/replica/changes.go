package replica

import (
	"github.com/wildbond/wildbond/internal/packed"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// applyChanges takes in packed news. The link has refused any that is damaged.
func (w *world) applyChanges(m *protocol.Changes) {
	tick := w.clock.latest
	_ = packed.ReadSamples(m.Samples, func(slot int32, s packed.Sample) {
		if r := w.slots[slot]; r != nil {
			r.mark(waypoint{tick: tick, Body: s.From(r.bodyAt(tick).At), sampled: true})
		}
	})
	_ = packed.ReadChanges(m.Data, w.applyChange)
}

// noteCrowd is for drawing. It reads every entity, so a client that draws nothing is spared it.
func (w *world) noteCrowd() {
	w.crowded = false
	for _, r := range w.slots {
		if w.crowded = r.slowed(); w.crowded {
			break
		}
	}
}

func (w *world) applyChange(c packed.Change) {
	if r := w.entities[c.ID]; r != nil && c.Fields&packed.Identity != 0 {
		w.slots[c.Slot], r.slot, r.vitals.ID = r, c.Slot, c.ID
		if c.Fields&packed.MaxHealth != 0 {
			r.vitals = protocol.Vitals{ID: c.ID} // with a foe or an effect, it would have come with a Vitals
		}
	}
	r, tick := w.slots[c.Slot], w.clock.latest
	if r == nil {
		return
	}
	if c.Fields&(packed.Place|packed.Course) != 0 {
		if c.Fields&packed.Place == 0 {
			c.At = r.bodyAt(tick - 1).At.Add(c.Step)
		}
		r.mark(waypoint{tick: tick, Body: motion.Body{At: c.At, Facing: c.Facing}, step: c.Step, sampled: c.Fields&packed.Course == 0})
	}
	if c.Fields&packed.Health != 0 {
		r.vitals.HP = c.HP
	}
	if c.Fields&packed.MaxHealth != 0 {
		r.vitals.MaxHP = c.MaxHP
	}
}

// forget removes an entity. Its slot may be another's already.
func (w *world) forget(id protocol.ID) {
	if r := w.entities[id]; r != nil && w.slots[r.slot] == r {
		delete(w.slots, r.slot)
	}
	delete(w.entities, id)
}

// delayed reports whether an entity is drawn far enough in the past for samples.
// In a crowd all strangers are, so that none changes pace on being slowed.
func (w *world) delayed(r *remote) bool {
	if !w.crowded || r.slowed() {
		return r.slowed()
	}
	foe := w.entities[r.vitals.Foe]
	attacks := foe != nil && (foe.look.ID == w.you || foe.look.Owner == w.you)
	return !attacks && r.look.Owner != w.you && r.look.ID != w.target.ID && r.vitals.Tamer != w.you && !w.company.allied(&r.look)
}
