package datadir

import (
	"os"
	"strings"
)

const urlFile = "last-address"

// NoteURL keeps the address at which the folder is being served, for commands that print links.
func (d Dir) NoteURL(url string) error { return os.WriteFile(d.path(urlFile), []byte(url+"\n"), 0o600) }

// LastURL returns what NoteURL was last given, or "".
func (d Dir) LastURL() string {
	text, _ := os.ReadFile(d.path(urlFile)) // the caller has a default
	return strings.TrimSpace(string(text))
}
