respawnSeconds: 45
rules:
  - {mob: stag, count: 3, room: stag_lawn}
  - {mob: stag, count: 2, room: hidden_grove}
