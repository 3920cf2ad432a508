name: Thorn Beetle
element: leaf
level: 8
mobType: insect
keywords: [beetle]
roomDescription: A thorn beetle sharpens itself on the wall.
lookDescription: It lowers its horn well before it uses it. Be somewhere else.
hitMessage: {first: gore, third: gores}
art: {size: 1.25}
aggression: players
traits: keen tracker
elite: true
useDefaultStats: false
stats: {health: 1100, attackPower: 60, experience: 1100}
gold: {min: 8, max: 16}
loadItems:
  - {profile: any_armor, chance: 20%}
useAbilities: true
combatScript: |
  wait 4
  cast horn_toss
  wait 6
