name: Moonlighting
description: An owl visits the stone circle, north-east over the bridge, and drops feathers wherever it has been. It speaks only to those with Taming 3. To me it says "who", and it knows perfectly well.
thanks: It nodded at me! I must lie down.
giver: hermit
minLevel: 8
prerequisite: mine_keep_out
objectives:
  - {type: tame, mob: moon_owl, text: Track down and tame a Moon Owl}
rewards:
  xp: 5000
  gold: 90
