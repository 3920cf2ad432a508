name: Subsidence
description: My house is an inch lower than on Friday. The badgers say that it is the hill that has risen. (The Hermit)
thanks: The hill has agreed to come down.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "monday"
repeat: daily
objectives:
  - {type: kill, mob: badger, count: 5, text: Drive off badgers}
rewards:
  xp: 1200
  gold: 50
