respawnSeconds: 180
rules:
  - {mob: treant, room: old_oak}
