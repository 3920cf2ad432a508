respawnSeconds: 25
rules:
  - {mob: cat, count: 2, room: village_green}
  - {mob: cat, count: 1, room: cottage_lane}
