rules:
  - {mob: stable_keeper, room: village_green, at: {x: 31.8, y: 24.4}}
