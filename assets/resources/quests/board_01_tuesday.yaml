name: Quills Wanted
description: I have forty complaints to write about the ducks, and nothing to write them with. (The Miller)
thanks: Forty new notices appear.
giver: notice_board
maxLevel: 4
condition: weekday == "tuesday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: collect, item: duck_feather, count: 3, text: Gather feathers from ducks}
rewards:
  xp: 25
  gold: 10
