respawnSeconds: 45
rules:
  - {mob: flint_pangolin, count: 2, room: goat_stair}
