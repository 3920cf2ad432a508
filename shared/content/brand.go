package content

// Brand is how a world presents itself, beside its name. A picture is empty where the client's own serves.
type Brand struct {
	Tagline  string `json:"tagline,omitempty"`
	Logo     Hash   `json:"logo,omitempty"`
	Icon     Hash   `json:"icon,omitempty"`
	Backdrop Hash   `json:"backdrop,omitempty"`
}
