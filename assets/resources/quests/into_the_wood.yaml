name: Into the Wood
description: I borrowed this map from my brother forty years ago, and he has started to hint. He lives just beyond the arch at the end of the east road.
thanks: She has folded it wrong.
giver: elder
handInTo: hermit
minLevel: 5
prerequisite: wolves_at_the_fence
gives:
  - {item: old_map}
objectives:
  - {type: deliver, item: old_map, mob: hermit, text: Take the east road's arch}
rewards:
  xp: 600
  gold: 30
