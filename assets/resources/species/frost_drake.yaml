name: Frost Drake
entity: frost_drake
catchDifficulty: 0.7
