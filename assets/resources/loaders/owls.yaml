respawnSeconds: 90
rules:
  - {mob: moon_owl, count: 2, zone: moon}
