name: Four Leaves
description: Clover wanted, to be sold as lucky. The frogs have it. It has not been lucky for them. (The Pedlar)
thanks: He will glue the fourth leaves on himself.
giver: notice_board
maxLevel: 4
condition: weekday == "friday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: collect, item: sweet_clover, count: 3, text: Get clover from frogs}
rewards:
  xp: 25
  gold: 10
