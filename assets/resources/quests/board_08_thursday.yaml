name: Fine Engraving
description: Nothing scratches steel like a badger in a mood. Claws wanted, without the mood. (The Smith)
thanks: Every sword now says SMIHT.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "thursday"
repeat: daily
objectives:
  - {type: collect, item: badger_claw, count: 4, text: Gather badger claws}
rewards:
  xp: 1200
  gold: 50
