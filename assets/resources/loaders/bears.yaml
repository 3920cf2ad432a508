respawnSeconds: 60
rules:
  - {mob: polar_bear, count: 1, zone: frost}
