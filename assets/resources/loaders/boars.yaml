respawnSeconds: 30
rules:
  - {mob: boar, count: 3, room: boar_thicket}
  - {mob: boar, count: 3, zone: wood}
