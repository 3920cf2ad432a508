name: The Kettle Again
description: They have frozen it in mid-pour. (The Warden)
thanks: The tea has landed.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "wednesday"
repeat: daily
objectives:
  - {type: kill, mob: ice_sprite, count: 4, text: Shatter ice sprites}
rewards:
  xp: 5000
  gold: 90
