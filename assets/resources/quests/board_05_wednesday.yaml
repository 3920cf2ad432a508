name: Night Lights
description: Glow caps wanted, for guests who are not afraid of the dark but like to see it coming. (The Innkeeper)
thanks: Everybody sleeps soundly, and slightly green.
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "wednesday"
repeat: daily
objectives:
  - {type: collect, item: glow_cap, count: 3, text: Gather glow caps in the dell}
rewards:
  xp: 300
  gold: 25
