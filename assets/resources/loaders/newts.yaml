respawnSeconds: 45
rules:
  - {mob: cinder_newt, count: 3, room: lynx_ridge}
