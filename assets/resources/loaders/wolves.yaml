respawnSeconds: 30
rules:
  - {mob: wolf, count: 2, room: wolf_den}
  - {mob: wolf, count: 2, path: wolf_range}
