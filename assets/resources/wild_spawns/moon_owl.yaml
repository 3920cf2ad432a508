mob: moon_owl
species: moon_owl
captureChance: 0.3
requiredTamingLevel: 3
