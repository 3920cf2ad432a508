name: Bear Market
description: The bears east of the switchbacks have cornered the berry trade. Go and open negotiations. If one follows you home, that is your affair.
thanks: Prices are falling already. Not mine, of course.
giver: trapper
minLevel: 15
prerequisite: the_drift_with_ears
objectives:
  - {type: kill, mob: polar_bear, count: 3, text: Best polar bears at their den}
rewards:
  xp: 32000
  gold: 220
  items:
  - {item: frost_berry, count: 4}
