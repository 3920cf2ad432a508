rules:
  - {mob: stable_keeper, room: wood_edge, at: {x: 8.5, y: 34.4}}
