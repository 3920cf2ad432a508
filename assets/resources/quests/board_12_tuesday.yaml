name: Recurring Dreams
description: The Old Oak is having the one with the wolves again. (The Hermit)
thanks: Tonight it is the one where he has no leaves on.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "tuesday"
repeat: daily
objectives:
  - {type: kill, mob: dusk_wolf, count: 4, text: Banish dusk wolves}
rewards:
  xp: 5000
  gold: 90
