// Package resources embeds the bundled game.
package resources

import "embed"

// FS holds the content files, with world.yaml at its root.
//
//go:embed world.yaml abilities entities factions item_profiles items loaders maps paths players props quests species wild_spawns
var FS embed.FS
