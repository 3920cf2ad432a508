// Package prefs keeps what one device remembers: in a file on the desktop, and
// in localStorage in a browser.
package prefs

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/shared/protocol"
)

const version = 1

var defaultOptions = Options{UIScale: 1, Volume: 1, MusicVolume: 0.7, AmbienceVolume: 0.7}

// Prefs is everything that is remembered.
type Prefs struct {
	Version int `json:"version"`
	// Server is the address that was last logged in to.
	Server string `json:"server,omitempty"`
	// Logins are by server address.
	Logins map[string]Login `json:"logins,omitempty"`
	// Logouts are those that their servers have yet to confirm.
	Logouts []Logout `json:"logouts,omitempty"`
	Options
	Keys keymap.Saved `json:"keys,omitempty"`
	Pad  keymap.Saved `json:"pad,omitempty"`
	// HintSeen is set once the player has closed the hint about the controls.
	HintSeen bool `json:"hintSeen,omitempty"`
	// Layouts are by account, as name@server.
	Layouts map[string]Layout `json:"layouts,omitempty"`
}

// Layout names the HUD layout in use, and holds the YAML of an edit that was not saved.
type Layout struct {
	Using   string `json:"using,omitempty"`
	Unsaved string `json:"unsaved,omitempty"`
	// Base identifies the saved layout that Unsaved was begun from.
	Base string `json:"base,omitempty"`
}

// Login is the last log-in to a server. Token is empty unless it is remembered.
type Login struct {
	Name  string `json:"name"`
	Token string `json:"token,omitempty"`
}

// Logout is a token to end. Its digest is no use for logging in.
type Logout struct {
	Server string               `json:"server"`
	Token  protocol.TokenDigest `json:"digest"`
}

// Load returns the preferences. With an error it returns usable defaults; a
// document that makes no sense has then been set aside, and the error says where.
func Load() (Prefs, error) {
	p, _, err := load()
	return p, err
}

// Update changes the stored preferences. It reads them afresh, so that two
// clients on one device keep each other's changes.
func Update(change func(*Prefs)) error {
	p, replaceable, loadErr := load()
	if !replaceable {
		return loadErr
	}
	change(&p)
	doc, err := json.MarshalIndent(p, "", "  ")
	if err == nil {
		err = write(doc)
	}
	if err != nil {
		return fmt.Errorf("settings could not be saved: %w", err)
	}
	return loadErr
}

// load also reports whether writing would lose nothing.
func load() (p Prefs, replaceable bool, err error) {
	defaults := Prefs{Version: version, Options: defaultOptions, Logins: map[string]Login{}}
	doc, found, err := read()
	if err != nil {
		return defaults, false, fmt.Errorf("settings could not be read: %w", err)
	}
	if !found {
		return defaults, true, nil
	}
	if p, err = parse(doc); err == nil {
		return p, true, nil
	}
	place, asideErr := setAside(doc)
	if asideErr != nil {
		return defaults, false, fmt.Errorf("settings could not be read (%w) nor set aside (%w)", err, asideErr)
	}
	return defaults, true, fmt.Errorf("settings could not be read (%w) and are kept as %s", err, place)
}

func parse(doc []byte) (Prefs, error) {
	p := Prefs{Options: defaultOptions}
	switch err := json.Unmarshal(doc, &p); {
	case p.Version > version:
		return p, errors.New("they are from a newer version of the game")
	case err != nil:
		return p, err
	case p.Version < 1:
		return p, errors.New("they have no version")
	}
	if p.Logins == nil {
		p.Logins = map[string]Login{}
	}
	return p, nil
}
