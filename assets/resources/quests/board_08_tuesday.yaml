name: Closed Season
description: It is always closed season. Kindly remind the poachers. (The Ranger)
thanks: They have been reminded.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "tuesday"
repeat: daily
objectives:
  - {type: kill, mob: bandit_poacher, count: 3, text: Stop poachers on Stag Lawn}
rewards:
  xp: 1200
  gold: 50
