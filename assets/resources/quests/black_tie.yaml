name: Black Tie
description: You will want a local guide. The penguins on the lake, just east, know everyone.
thanks: It says that you are underdressed.
giver: trapper
minLevel: 12
prerequisite: a_light_for_the_pass
objectives:
  - {type: tame, mob: penguin, text: Tame a penguin on the lake}
rewards:
  xp: 12000
  gold: 120
  items:
  - {item: frost_berry, count: 2}
