name: Glimmer Hare
entity: glimmer_hare
catchDifficulty: 0.4
