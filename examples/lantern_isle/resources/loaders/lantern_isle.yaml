# Mobs in a zone roam it. Those in a room stay put.
respawnSeconds: 20
rules:
  - {mob: wickling, count: 4, zone: isle_glade}
  - {mob: lamplighter, room: isle_fireside}
