name: The Cold Store
description: The butter has begun to move about. Ice, please, and soon. (The Innkeeper)
thanks: The butter is under control.
giver: notice_board
minLevel: 16
condition: weekday == "thursday"
repeat: daily
objectives:
  - {type: collect, item: ice_shard, count: 6, text: Gather shards from ice sprites}
rewards:
  xp: 12000
  gold: 150
