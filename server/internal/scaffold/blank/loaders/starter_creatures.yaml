# Which creatures live where. The rooms are rectangles in maps/start.tmx.
respawnSeconds: 20
rules:
  - {mob: starter_sprout, count: 3, room: starter_glade}
  - {mob: starter_burr, count: 3, room: starter_heath}
