condition: isNight
rules:
  - {mob: sleepwalker, room: glacier_porch, at: {x: 56.5, y: 76.5}}
