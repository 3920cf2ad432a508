package content

// Emote is a ready-made /me.
type Emote struct {
	Name    string  `yaml:"name" json:"name" required:"true" doc:"One word, for /emote and its button."`
	Text    string  `yaml:"text" json:"text" required:"true" doc:"What follows the player's name."`
	Gesture Gesture `yaml:"gesture" json:"gesture" default:"none" doc:"How the player moves."`
}

// Gesture is a short animation.
type Gesture string

// The gestures.
const (
	GestureNone  Gesture = "none"
	GestureWave  Gesture = "wave"
	GestureCheer Gesture = "cheer"
	GestureBow   Gesture = "bow"
	GestureDance Gesture = "dance"
	GestureLaugh Gesture = "laugh"
	GestureNod   Gesture = "nod"
)

// Gestures lists the gestures.
func Gestures() []Gesture {
	return []Gesture{GestureNone, GestureWave, GestureCheer, GestureBow, GestureDance, GestureLaugh, GestureNod}
}
