respawnSeconds: 20
rules:
  - {mob: duck, count: 4, room: pond_shore}
  - {mob: duck, count: 2, room: pond_island}
