package content

// Credit says who made a pack, and on what terms. All of it is plain text.
type Credit struct {
	Name    string   `json:"name"`
	Version string   `json:"version,omitempty"`
	Licence string   `json:"licence,omitempty"`
	Lines   []string `json:"lines,omitempty"`
}

// Title is the name with the version.
func (c Credit) Title() string {
	if c.Version == "" {
		return c.Name
	}
	return c.Name + " " + c.Version
}
