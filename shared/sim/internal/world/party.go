package world

// PartyChanged says that a player who is here has joined or left a party.
type PartyChanged struct {
	Past
	Player *Entity
}

// Allied reports whether two entities have one master, or masters in one party.
func (e *Entity) Allied(other *Entity) bool {
	a, b := e.Master(), other.Master()
	return a == b || a.Player != nil && b.Player != nil && a.Party != 0 && a.Party == b.Party
}

// Party returns the members of a player's party who are here, the player included.
func (w *World) Party(player *Entity) []*Entity {
	if player.Party == 0 {
		return []*Entity{player}
	}
	var members []*Entity
	for _, other := range w.players {
		if other.Party == player.Party {
			members = append(members, other)
		}
	}
	return members
}
