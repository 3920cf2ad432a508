name: Moon Owl
entity: moon_owl
catchDifficulty: 0.6
