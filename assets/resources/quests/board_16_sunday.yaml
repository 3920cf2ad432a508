name: Skating Party
description: We should like the lake for an afternoon, without being part of it. (The Trapper)
thanks: The Warden did a figure of eight. She says that it was a patrol.
giver: notice_board
minLevel: 16
condition: weekday == "sunday"
repeat: daily
objectives:
  - {type: kill, mob: ice_sprite, count: 6, text: Shatter ice sprites}
rewards:
  xp: 12000
  gold: 150
