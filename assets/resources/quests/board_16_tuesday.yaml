name: Bear Left
description: That is what the sign said, and now there are three of them. (The Trapper)
thanks: The sign has been reworded.
giver: notice_board
minLevel: 16
condition: weekday == "tuesday"
repeat: daily
objectives:
  - {type: kill, mob: polar_bear, count: 3, text: Best polar bears at their den}
rewards:
  xp: 12000
  gold: 150
