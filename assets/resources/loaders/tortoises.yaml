respawnSeconds: 45
rules:
  - {mob: moss_tortoise, count: 2, room: lynx_ridge}
