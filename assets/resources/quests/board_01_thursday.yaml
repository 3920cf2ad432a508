name: Pinched
description: Lost, one pair of tongs. I do not accuse the crabs. I only say that one of them has three claws. (The Smith)
thanks: The tongs are back, and smell of pond.
giver: notice_board
maxLevel: 4
condition: weekday == "thursday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: kill, mob: crab, count: 4, text: Question crabs on the shore}
rewards:
  xp: 25
  gold: 10
