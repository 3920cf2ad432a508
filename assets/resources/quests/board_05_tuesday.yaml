name: Road Tax
description: The bandits in the pines are charging a toll. That is our idea. (The Watch)
thanks: The road is free again, until we get a table out there.
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "tuesday"
repeat: daily
objectives:
  - {type: kill, mob: bandit, count: 2, text: Beat bandits in the pines}
  - {type: visit, room: crossroads, text: Check the crossroads}
rewards:
  xp: 300
  gold: 25
