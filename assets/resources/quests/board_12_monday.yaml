name: On the Rocks
description: A guest has asked for ice. In a drink! Still, he is paying. (The Innkeeper)
thanks: He says that it is too cold.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "monday"
repeat: daily
objectives:
  - {type: collect, item: ice_shard, count: 3, text: Gather shards from ice sprites}
rewards:
  xp: 5000
  gold: 90
