name: A Good Egg
description: Bring me two of a kind, say your ram and a new goat, and choose them on my Breed tab, or with /pet breed. There will be an egg. Yes, from goats. The young mostly take their parents' quirks. It hatches as you travel, so carry it to the Herder in Frostfang Pass, who cries at these things.
thanks: It is only the wind in my eyes. Look at its little feet! Take this seed. An Ember Fox of level 14 will know what it is for.
giver: stable_keeper
handInTo: herder
minLevel: 11
prerequisite: bed_and_board
objectives:
  - {type: breed, text: Breed two of a kind}
  - {type: hatch, text: Travel until the egg hatches}
rewards:
  xp: 2000
  gold: 80
  items:
    - {item: wildfire_seed}
