package prefs

// The bounds of Options.UIScale.
const (
	MinUIScale = 0.75
	MaxUIScale = 2
	// MinTouchUIScale holds while the player points with fingers, whose targets must not shrink.
	MinTouchUIScale = 1
)

// The interface is never magnified to less room than this, in logical pixels,
// which holds the menu and the settings.
const leastWidth, leastHeight = 640, 480

// Options are the display and sound settings.
type Options struct {
	UIScale float64 `json:"uiScale"`
	// Volume is from 0 to 1, and so are the shares of it for music and ambience.
	Volume         float64 `json:"volume"`
	MusicVolume    float64 `json:"musicVolume"`
	AmbienceVolume float64 `json:"ambienceVolume"`
	Muted          bool    `json:"muted,omitempty"`
	FullScreen     bool    `json:"fullScreen,omitempty"`
	ReducedMotion  bool    `json:"reducedMotion,omitempty"`
	BrightNights   bool    `json:"brightNights,omitempty"`
	// SavesBattery holds the game to 30 frames a second.
	SavesBattery bool `json:"savesBattery,omitempty"`
}

// LargestUIScale returns the most that a window of some logical size allows.
func LargestUIScale(width, height float64) float64 {
	return max(1, min(MaxUIScale, width/leastWidth, height/leastHeight))
}

// UIScaleIn returns the scale to use in a window. The setting is kept for a larger one.
func (o Options) UIScaleIn(width, height float64) float64 {
	return max(MinUIScale, min(o.UIScale, LargestUIScale(width, height)))
}
