name: Wolves at the Fence
description: Wolves have been at the goats. Their den is in the far south-east. Go round by the south of the pond, for there are bandits on the slope, and take the wolves one at a time.
thanks: The goats will sleep tonight, and the Watch shall hear of it.
giver: elder
minLevel: 3
prerequisite: the_smokehouse_gang
objectives:
  - {type: kill, mob: wolf, count: 3, text: "Hunt wolves, far south-east"}
  - {type: collect, item: wolf_pelt, count: 2, text: Gather wolf pelts}
rewards:
  xp: 400
  gold: 40
  items:
  - {item: leather_jerkin}
  standings:
    - {faction: meadow_watch, standing: 10}
