// Package layouts embeds the HUD presets.
package layouts

import "embed"

// FS holds the presets, such as default.yaml.
//
//go:embed *.yaml
var FS embed.FS
