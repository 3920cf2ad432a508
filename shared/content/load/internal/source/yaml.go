package source

import "github.com/wildbond/wildbond/internal/yamlfile"

// The keys that any definition may have.
const (
	DisabledKey = "disabled"
	OverrideKey = "override"
)

// ParseYAML returns nil for a file that cannot be parsed.
func (r *Report) ParseYAML(f File) *yamlfile.Node {
	data, ok := r.Read(f, yamlfile.MaxBytes)
	if !ok {
		return nil
	}
	if len(data) == 0 {
		r.Warnf(f.Start(), "the file is empty")
	}
	node, problems := yamlfile.Parse(f.Label, data)
	r.Add(problems...)
	return node
}

// SwitchIn returns a key's value, and whether it is there and is true or false.
func SwitchIn(node *yamlfile.Node, key string) (on, written bool) {
	on, err := yamlfile.ParseBool(TextIn(node, key))
	return on, err == nil
}

// TextIn returns "" for a nil node, or a key that is not there.
func TextIn(node *yamlfile.Node, key string) string {
	if node != nil {
		if value, _ := node.Take(key); value != nil {
			return value.Text
		}
	}
	return ""
}
