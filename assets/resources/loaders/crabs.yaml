respawnSeconds: 20
rules:
  - {mob: crab, count: 3, room: pond_shore}
  - {mob: crab, count: 2, room: south_downs}
