name: Ploughed Without Asking
description: The boars have dug up my turnips and planted them somewhere else. (The Miller)
thanks: The turnips are said to be doing well.
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "monday"
repeat: daily
objectives:
  - {type: kill, mob: boar, count: 4, text: Drive off boars}
rewards:
  xp: 300
  gold: 25
