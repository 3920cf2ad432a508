respawnSeconds: 60
rules:
  - {mob: fox, count: 2, room: fox_glade}
  - {mob: fox, count: 1, room: hidden_grove}
