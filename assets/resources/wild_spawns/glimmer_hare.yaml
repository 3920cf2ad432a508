mob: glimmer_hare
species: glimmer_hare
captureChance: 0.35
