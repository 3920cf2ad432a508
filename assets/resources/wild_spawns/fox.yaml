mob: fox
species: ember_fox
captureChance: 0.3
requiredItem: smoked_fish
