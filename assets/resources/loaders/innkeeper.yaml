rules:
  - {mob: innkeeper, room: inn_parlour, at: {x: 11.5, y: 9.4}}
