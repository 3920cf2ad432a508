package kit

import "github.com/wildbond/wildbond/client/internal/ui/input"

// ByDevice returns the text for the device that was used last.
func (u *UI) ByDevice(mouse, finger, pad string) string {
	switch u.Input.Device {
	case input.Touchscreen:
		return finger
	case input.Gamepad:
		return pad
	default:
		return mouse
	}
}

// ClickWord returns the verb, capitalised, for using a control with that device.
func (u *UI) ClickWord() string { return u.ByDevice("Click", "Tap", "Select") }
