name: Soup of the Day
description: It is the same soup. It is only the day that changes. (The Hermit)
thanks: The soup goes on.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "wednesday"
repeat: daily
objectives:
  - {type: collect, item: glow_cap, count: 5, text: Gather glow caps in the dell}
rewards:
  xp: 1200
  gold: 50
