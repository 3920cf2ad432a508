rules:
  - {mob: trial_keeper, room: pass_camp, at: {x: 22.5, y: 62.5}}
  - {mob: trial_keeper, room: sixfold_porch, at: {x: 25.5, y: 33.5}}
