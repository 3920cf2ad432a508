mob: wisp
species: wisp
captureChance: 1
