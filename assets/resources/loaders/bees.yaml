respawnSeconds: 25
rules:
  - {mob: bee, count: 4, room: clover_field}
  - {mob: bee, count: 3, path: clover_run}
