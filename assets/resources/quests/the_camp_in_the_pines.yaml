name: The Camp in the Pines
description: It was bandits who drove the wolves our way. They camp on the slope above the den. Their chief is a brute, so take company.
thanks: The road is ours again. You have earned every coin of this.
giver: elder
minLevel: 5
prerequisite: wolves_at_the_fence
objectives:
  - {type: kill, mob: bandit, count: 2}
  - {type: kill, mob: bandit_chief}
rewards:
  xp: 900
  gold: 120
  standings:
    - {faction: meadow_watch, standing: 25}
