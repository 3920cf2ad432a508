name: Repeat Offenders
description: The poachers say that they were only holding the antlers for a friend. (The Watch)
thanks: The friend has not come forward.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "saturday"
repeat: daily
objectives:
  - {type: kill, mob: bandit_poacher, count: 5, text: Stop poachers on Stag Lawn}
rewards:
  xp: 5000
  gold: 90
