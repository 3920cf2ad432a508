name: Stone Count
description: There should be as many stones in the Moon Circle as last week. Count them, and see that the spring is still springing. (The Ranger)
thanks: One more than last week. Best not to think about it.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "friday"
repeat: daily
objectives:
  - {type: visit, room: moon_circle, text: Count the Moon Circle}
  - {type: visit, room: spring_head, text: Check the spring}
rewards:
  xp: 1200
  gold: 50
