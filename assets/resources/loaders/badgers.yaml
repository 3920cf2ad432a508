respawnSeconds: 30
rules:
  - {mob: badger, count: 4, room: badger_sett}
