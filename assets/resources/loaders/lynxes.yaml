respawnSeconds: 35
rules:
  - {mob: lynx, count: 4, room: lynx_ridge}
