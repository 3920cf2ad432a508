respawnSeconds: 30
rules:
  - {mob: boar, count: 3, zone: frost}
  - {mob: boar, count: 4, room: boar_thicket}
  - {mob: boar, count: 2, zone: wood}
