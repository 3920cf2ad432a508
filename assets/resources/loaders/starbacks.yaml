condition: isNight
respawnSeconds: 40
rules:
  - {mob: starback, count: 3, room: fox_glade}
  - {mob: starback, count: 2, room: moon_circle}
