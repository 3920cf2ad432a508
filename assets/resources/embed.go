// Package resources embeds the bundled game.
package resources

import "embed"

// FS holds the content files, with world.yaml at its root. releases has a zip of
// them for each release, from which the loader learns what is new.
//
//go:embed world.yaml abilities ambience dialogues elements entities events factions hairstyles item_profiles items loaders maps milestones music paths players props quests quirks releases room_reactions species things trials wild_spawns
var FS embed.FS
