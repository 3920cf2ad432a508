name: Mine, Keep Out
description: The corner of my map is a grove in the far north-east, walled in by trees. I have never got in. Fly up, hold {key:move.up} until you clear the treetops, and tell me that it is horrible.
thanks: Blossom? All year? How I hate you.
giver: hermit
minLevel: 7
prerequisite: sett_in_their_ways
objectives:
  - {type: visit, room: hidden_grove, text: Fly high into the grove}
rewards:
  xp: 3500
  gold: 70
