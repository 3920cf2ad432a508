name: Sweeping the Wood
description: A wood does not keep itself. Well, it does, but look at it. (The Ranger)
thanks: You can see the wood for the trees.
giver: notice_board
minLevel: 8
maxLevel: 11
repeat: weekly
objectives:
  - {type: kill, mob: toadstool, count: 6, text: Fell toadstools}
  - {type: kill, mob: badger, count: 6, text: Drive off badgers}
  - {type: kill, mob: bandit_poacher, count: 5, text: Stop poachers}
rewards:
  xp: 3600
  gold: 150
  items:
    - {item: healing_potion, count: 2}
