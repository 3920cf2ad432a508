name: Rime Sentinel
element: stone
level: 20
mobType: construct
keywords: [sentinel]
roomDescription: A suit of armor turns its head.
lookDescription: There is nothing inside but a draught and a sense of duty. It cannot cut what is behind it.
hitMessage: {first: cleave, third: cleaves}
art: {size: 1.35}
aggression: players
traits: keen tracker
elite: true
useDefaultStats: false
stats: {health: 2900, attackPower: 160, experience: 11000}
gold: {min: 25, max: 45}
loadItems:
  - {profile: any_armor, chance: 20%}
useAbilities: true
combatScript: |
  wait 4
  cast halberd_sweep
  wait 6
