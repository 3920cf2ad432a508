mob: frost_drake
species: frost_drake
captureChance: 0.3
requiredTamingLevel: 4
