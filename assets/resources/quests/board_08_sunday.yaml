name: A Quiet Sunday
description: I wish to hear nothing at all today. Start with the boars. (The Hermit)
thanks: He has written to say that it is too quiet.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "sunday"
repeat: daily
objectives:
  - {type: kill, mob: boar, count: 4, text: Quiet the boars}
  - {type: kill, mob: toadstool, count: 4, text: Quiet the toadstools}
rewards:
  xp: 1200
  gold: 50
