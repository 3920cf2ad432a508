// Package ui embeds the pictures that the client carries with it.
package ui

import "embed"

// FS holds the pictures, with logo.svg at its root.
//
//go:embed *
var FS embed.FS
