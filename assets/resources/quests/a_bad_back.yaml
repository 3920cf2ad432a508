name: A Bad Back
description: Bandits are taking antlers on the lawn, far to the east, and not waiting for the stags to finish with them.
thanks: I shall hang my hats on them, respectfully.
giver: hermit
minLevel: 9
prerequisite: mine_keep_out
objectives:
  - {type: kill, mob: bandit_poacher, count: 5, text: Stop poachers on Stag Lawn}
  - {type: collect, item: stag_antler, count: 3, text: Recover antlers}
rewards:
  xp: 5000
  gold: 100
  standings:
    - {faction: meadow_watch, standing: 10}
