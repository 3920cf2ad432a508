name: The Camp in the Pines
description: It was bandits who drove the wolves our way. They camp on the slope above the den. Clear his men away first, and meet their chief rested, with a strong pet or a friend.
thanks: The road is ours again. You have earned every coin of this.
giver: elder
minLevel: 5
prerequisite: wolves_at_the_fence
objectives:
  - {type: kill, mob: bandit, count: 2, text: Beat bandits in the pines}
  - {type: kill, mob: bandit_chief, text: Defeat the Bandit Chief}
rewards:
  xp: 700
  gold: 120
  standings:
    - {faction: meadow_watch, standing: 25}
