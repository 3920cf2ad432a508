respawnSeconds: 25
rules:
  - {mob: frog, count: 3, path: stream_side}
  - {mob: crab, count: 2, room: stream_bank}
