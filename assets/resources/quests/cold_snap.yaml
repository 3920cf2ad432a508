name: Cold Snap
description: Ice sprites come off the lake at night and freeze the kettle. Break a few, and bring me the pieces for the larder.
thanks: Tea, at last.
giver: warden
minLevel: 12
prerequisite: a_light_for_the_pass
objectives:
  - {type: kill, mob: ice_sprite, count: 5, text: Shatter ice sprites}
  - {type: collect, item: ice_shard, count: 3, text: Gather ice shards}
rewards:
  xp: 14000
  gold: 150
