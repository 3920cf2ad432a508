package game

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// Evolve has a pet of the roster take a form. Naming the form keeps a second click from evolving it again.
type Evolve struct {
	Pet  PetID
	Into content.EntityID
}

// Evolutions lists every way in which a pet of the roster can evolve. The catalog's Forms say what each needs.
type Evolutions struct{ Ways []Evolution }

// Evolution is how near a pet is to one of its later forms.
type Evolution struct {
	Pet  PetID
	Into content.EntityID
	// MaxHP is what the pet would have.
	MaxHP int32
	// Each is set if that requirement is met, or if there is none.
	HasLevel, HasItem, HasCondition bool
}

// Ready reports whether every requirement is met.
func (e Evolution) Ready() bool { return e.HasLevel && e.HasItem && e.HasCondition }

// Collection is what a player's field guide holds besides its Guide. Each list is of pets' templates.
type Collection struct {
	// Plain and Shimmering are the colours that the player has owned, and Evolved the forms that their pets took.
	Plain, Shimmering, Evolved []content.EntityID
	Milestones                 []MilestoneProgress
}

// Owns reports whether the player has ever had a pet of a form.
func (c *Collection) Owns(form content.EntityID) bool {
	return slices.Contains(c.Plain, form) || slices.Contains(c.Shimmering, form)
}

// MilestoneProgress is how far a player has come towards a reward of the field guide.
type MilestoneProgress struct {
	ID         content.MilestoneID
	Have, Need int32
	Claimed    bool
}

// Waits reports whether its reward can be claimed.
func (m MilestoneProgress) Waits() bool { return !m.Claimed && m.Have >= m.Need }

// ClaimMilestone asks for a milestone's reward.
type ClaimMilestone struct{ Milestone content.MilestoneID }

func (*Evolve) IsMessage()         {}
func (*Evolutions) IsMessage()     {}
func (*Collection) IsMessage()     {}
func (*ClaimMilestone) IsMessage() {}
