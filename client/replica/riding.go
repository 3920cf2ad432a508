package replica

// riderOf returns who sits on an entity, or nil.
func (w *world) riderOf(r *remote) *remote {
	if !r.look.Ridden {
		return nil
	}
	if rider := w.entities[r.look.Owner]; rider != nil && !rider.look.Ridden {
		return rider
	}
	return nil
}

// seatRiders puts each mount exactly under its rider, however late or seldom its own place comes.
func (s *Snapshot) seatRiders() {
	for i := range s.Entities {
		mount := &s.Entities[i]
		if !mount.Ridden {
			continue
		}
		if at, ok := s.indexOf(mount.Owner); ok {
			mount.Pose, s.Entities[at].Mount = s.Entities[at].Pose, mount.ID
		}
	}
}

// Riding reports whether e is a player in the saddle.
func (e *Entity) Riding() bool { return e.Mount != 0 }
