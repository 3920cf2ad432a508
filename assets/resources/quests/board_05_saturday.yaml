name: Fairy Ring Road
description: Toadstools are marching in a circle in the dell, and nobody can get across. (The Ranger)
thanks: Traffic is moving.
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "saturday"
repeat: daily
objectives:
  - {type: kill, mob: toadstool, count: 4, text: Fell toadstools in the dell}
rewards:
  xp: 300
  gold: 25
