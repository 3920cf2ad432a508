name: Ember Fox
entity: fox
catchDifficulty: 0.5
