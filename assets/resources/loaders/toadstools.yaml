respawnSeconds: 30
rules:
  - {mob: toadstool, count: 6, room: mushroom_dell}
