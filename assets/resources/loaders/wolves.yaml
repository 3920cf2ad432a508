respawnSeconds: 45
rules:
  - {mob: wolf, count: 3, room: wolf_den}
  - {mob: wolf, count: 1, path: wolf_range}
  - {mob: dusk_wolf, count: 5, room: old_oak}
