respawnSeconds: 120
rules:
  - {mob: frost_drake, count: 2, room: drake_perch}
