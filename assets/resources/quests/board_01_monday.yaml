name: Choir Practice
description: The frogs have learned a second note. Please stop them before they find a third. (The Miller)
thanks: Somebody has pinned up a coin purse, and the word BLISS.
giver: notice_board
maxLevel: 4
condition: weekday == "monday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: kill, mob: frog, count: 4, text: Hush frogs by the pond}
rewards:
  xp: 25
  gold: 10
