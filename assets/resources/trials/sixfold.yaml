name: The Sixfold Trial
description: >-
  Wave after wave, each of one element and each stronger than the last. The ring dulls your own blows, so it is your pets
  that win: before each wave, bring out one that is strong against it. It ends when you fall or time runs out, and you lose nothing.
room: sixfold_ring
keeper: trial_keeper
level: 20
waves:
  - mobs: [toadstool, thorn_beetle]
  - mobs: [crab, sky_jelly]
  - mobs: [cinder_newt, glow_worm]
  - mobs: [shard_bat, rime_sentinel]
  - mobs: [ice_sprite, lynx]
  - mobs: [dusk_wolf, rime_wraith]
  - mobs: [frog, crab]
  - mobs: [polar_bear, penguin]
  - mobs: [stag, moss_tortoise]
  - mobs: [starback, moon_owl]
  - mobs: [flint_pangolin, mole_digger]
  - mobs: [fox, lantern_moth]
pauseSeconds: 12
waveSeconds: 30
health: 0.5
healthGrowth: 0.06
damage: 0.25
damageGrowth: 0.01
ward: 0.6
goldPerWave: 10
prizes:
  - {wave: 3, item: frost_berry, count: 3}
  - {wave: 6, item: greater_healing_potion, count: 3}
  - {wave: 12, item: hearthstone}
  - {wave: 18, item: wildfire_seed}
