name: Supper Has Legs
description: My soup needs glow caps, and the glow caps have other ideas. They stamp about in the dell, south-east over the bridge.
thanks: Have a bowl. The light wears off by morning.
giver: hermit
minLevel: 5
prerequisite: into_the_wood
objectives:
  - {type: kill, mob: toadstool, count: 5, text: Fell toadstools in the dell}
  - {type: collect, item: glow_cap, count: 3, text: Gather glow caps}
rewards:
  xp: 1400
  gold: 50
  items:
  - {item: smoked_fish, count: 5}
