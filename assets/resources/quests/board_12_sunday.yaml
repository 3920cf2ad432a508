name: Thin Ice
description: Somebody heavy should walk across the lake and see if it holds. No offence. Mind the sprites. (The Warden)
thanks: It holds, then.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "sunday"
repeat: daily
objectives:
  - {type: visit, room: frozen_lake, text: Test the Frozen Lake}
  - {type: kill, mob: ice_sprite, count: 3, text: Shatter ice sprites}
rewards:
  xp: 5000
  gold: 90
