rules:
  - {mob: herder, room: pass_camp, at: {x: 9.8, y: 62.6}}
