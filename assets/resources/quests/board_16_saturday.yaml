name: The High Round
description: Walk the ridge and the switchbacks, and discourage whatever you meet. (The Warden)
thanks: Thoroughly discouraged.
giver: notice_board
minLevel: 16
condition: weekday == "saturday"
repeat: daily
objectives:
  - {type: visit, room: lynx_ridge, text: Walk Lynx Ridge}
  - {type: kill, mob: bandit_smuggler, count: 3, text: Discourage smugglers}
rewards:
  xp: 12000
  gold: 150
