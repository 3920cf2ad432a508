package game

import (
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// ChangeAppearance gives the player another appearance. The zero one is their class as it is drawn.
type ChangeAppearance struct{ To content.Appearance }

// Inspect asks for the Inspection of a player in view.
type Inspect struct{ Name string }

// Inspection is what anybody may know of a player, as it was when they asked.
type Inspection struct {
	Name       string
	Class      formula.Class
	Level      uint8
	Appearance content.Appearance
	// Worn has an entry for each slot in use.
	Worn []Stack
	// Pet is the one that is out. It has no Name if none is.
	Pet InspectedPet
}

// InspectedPet is what anybody may know of a pet.
type InspectedPet struct {
	Name, SpeciesName string
	Entity            content.EntityID
	Level             uint8
	Quirks            Quirks
	Shimmering        bool
}

// EmoteLine returns the line that tells what its speaker does, such as "waves".
func EmoteLine(words string, gesture content.Gesture) Line {
	return Line{Voice: VoiceSay, Text: "*" + words + "*", Emote: true, Gesture: gesture}
}

// Words returns a line's Text, without the asterisks of an emote.
func (l Line) Words() string {
	if !l.Emote {
		return l.Text
	}
	return strings.TrimSuffix(strings.TrimPrefix(l.Text, "*"), "*")
}

// Ignored is whom the player ignores.
type Ignored struct{ Names []string }

func (*ChangeAppearance) IsMessage() {}
func (*Inspect) IsMessage()          {}
func (*Inspection) IsMessage()       {}
func (*Ignored) IsMessage()          {}
