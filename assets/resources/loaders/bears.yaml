respawnSeconds: 45
rules:
  - {mob: polar_bear, count: 3, room: bear_den}
