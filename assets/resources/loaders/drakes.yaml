respawnSeconds: 120
rules:
  - {mob: frost_drake, count: 2, haunts: [drake_perch, south_shore, goat_stair, wind_gap], trail: drake_trail}
