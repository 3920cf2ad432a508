name: Old Gnarl
element: leaf
level: 12
mobType: plant
keywords: [gnarl, treant]
roomDescription: One of the trees is glaring at you.
lookDescription: He slept four hundred years and was woken by an axe. Bring a pet and every trick you know, or a friend.
hitMessage: {first: thrash, third: thrashes}
gender: male
art: {size: 1.9}
speed: 1.5
elite: true
# Default elite stats are for a crowd: see docs/balance.md.
useDefaultStats: false
stats: {health: 1250, attackPower: 140, experience: 6000}
useAbilities: true
gold: {min: 120, max: 180}
loadItems:
  - {profile: fine_weapon}
  - {item: honey_treat, count: 3}
combatScript: |
  emote creaks, and lifts a root.
  cast trample
  wait 4
  cast antler_wall
  wait 6
reactions:
  - event: combatEnter
    commands: say I. Was. Asleep.
  - event: health
    below: 40%
    commands: yell My acorns!
  - event: death
    commands: |
      say Five more centuries, then.
      echo A long, slow snore settles over the wood.
