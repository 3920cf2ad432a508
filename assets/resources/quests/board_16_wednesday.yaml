name: Packed Lunch
description: Mine, again. The lynxes have started leaving notes about the mustard. (The Trapper)
thanks: Half a sandwich is pinned to the board, with thanks.
giver: notice_board
minLevel: 16
condition: weekday == "wednesday"
repeat: daily
objectives:
  - {type: kill, mob: lynx, count: 4, text: Chase lynxes off the ridge}
rewards:
  xp: 12000
  gold: 150
