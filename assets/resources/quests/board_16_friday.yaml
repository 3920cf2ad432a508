name: Jam Tomorrow
description: Frost berries wanted for jam. It sets at once, and so does the spoon. (The Miller)
thanks: She has put a jar by for you. It is stuck to the shelf.
giver: notice_board
minLevel: 16
condition: weekday == "friday"
repeat: daily
objectives:
  - {type: collect, item: frost_berry, count: 3, text: Get frost berries from bears}
rewards:
  xp: 12000
  gold: 150
