name: Both Sides of the Arch
description: The weekly list of things that have chased the post. (The Watch)
thanks: The post gets through, only lightly chewed.
giver: notice_board
minLevel: 5
maxLevel: 7
repeat: weekly
objectives:
  - {type: kill, mob: wolf, count: 4, text: Hunt wolves}
  - {type: kill, mob: boar, count: 6, text: Drive off boars}
  - {type: kill, mob: toadstool, count: 6, text: Fell toadstools}
rewards:
  xp: 900
  gold: 75
  items:
    - {item: honey_treat, count: 2}
