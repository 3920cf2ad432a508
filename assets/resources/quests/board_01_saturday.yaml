name: A Bee in the Bonnet
description: Several, in fact. I should like the bonnet back. (The Elder)
thanks: It still hums a little.
giver: notice_board
maxLevel: 4
condition: weekday == "saturday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: kill, mob: bee, count: 4, text: Shoo bees in the clover}
rewards:
  xp: 25
  gold: 10
