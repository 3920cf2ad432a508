name: Fish Day
description: The penguins have bought up every fish in the pass, and have not paid. (The Trapper)
thanks: They have sent a bill. It is all that they have.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "friday"
repeat: daily
objectives:
  - {type: kill, mob: penguin, count: 4, text: Collect from penguins}
  - {type: collect, item: smoked_fish, count: 2, text: Recover smoked fish}
rewards:
  xp: 5000
  gold: 90
