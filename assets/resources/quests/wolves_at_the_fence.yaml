name: Wolves at the Fence
description: Wolves have been at the goats. Their den is south of the crossroads, beyond the pond. Thin them out, and bring me pelts for the winter.
thanks: The goats will sleep tonight, and the Watch shall hear of it.
giver: elder
minLevel: 3
prerequisite: seed_for_the_mill
objectives:
  - {type: kill, mob: wolf, count: 3}
  - {type: collect, item: wolf_pelt, count: 2}
rewards:
  xp: 250
  gold: 40
  items:
    - {item: leather_jerkin}
  standings:
    - {faction: meadow_watch, standing: 10}
