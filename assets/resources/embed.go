// Package resources embeds the bundled game.
package resources

import "embed"

// FS holds the content files, with world.yaml at its root.
//
//go:embed *
var FS embed.FS
