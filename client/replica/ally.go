package replica

import "github.com/wildbond/wildbond/shared/protocol"

// Allied reports whether the player of a name is You, or in their party.
func (s *Snapshot) Allied(name string) bool { return name == s.You.Name || s.Party.Has(name) }

// Ally reports whether e is You, a member of their party, or the pet of either.
func (s *Snapshot) Ally(e *Entity) bool {
	return e.Kind == protocol.KindPlayer && s.Allied(e.Name) || e.Kind == protocol.KindPet && s.Allied(e.OwnerName)
}

// HasFallen reports whether e is a player who lies waiting to be raised.
func (e *Entity) HasFallen() bool { return e.Kind == protocol.KindPlayer && e.HP == 0 && e.MaxHP > 0 }
