respawnSeconds: 60
rules:
  - {mob: fox, count: 2, room: fox_glade}
