name: Counting Goats
description: I count the goats every night, and the wolves count them every morning. We disagree. (The Elder)
thanks: The figures match at last.
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "thursday"
repeat: daily
objectives:
  - {type: kill, mob: wolf, count: 4, text: "Hunt wolves, far south-east"}
rewards:
  xp: 300
  gold: 25
