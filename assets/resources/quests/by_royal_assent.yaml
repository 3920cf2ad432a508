name: By Royal Assent
description: The stags know what you did for them. Ask one to walk with you. Bow first; it costs nothing.
thanks: Mind its head on my lintel. Too late.
giver: hermit
minLevel: 10
prerequisite: a_bad_back
objectives:
  - {type: tame, mob: stag, text: Tame a Crowned Stag}
rewards:
  xp: 6000
  gold: 100
  items:
  - {item: honey_treat, count: 3}
