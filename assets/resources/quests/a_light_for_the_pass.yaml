name: A Light for the Pass
description: The wardens' signal has gone dark, so I have bottled some soup. Take it through the arch north of Stag Lawn. And come back some time. Not that I care.
thanks: It smells of mushrooms, but it shines. Welcome to Frostfang.
giver: hermit
handInTo: warden
minLevel: 11
prerequisite: bad_dreams
gives:
  - {item: signal_lantern}
objectives:
  - {type: deliver, item: signal_lantern, mob: warden, text: Take the north-east arch}
rewards:
  xp: 6000
  gold: 120
  items:
  - {item: frost_berry, count: 2}
