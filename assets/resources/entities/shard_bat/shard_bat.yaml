name: Shard Bat
element: stone
level: 19
mobType: beast
keywords: [bat]
roomDescription: One of the icicles has ears.
lookDescription: It sleeps for a century at a time, and wakes up cross.
hitMessage: {first: bite, third: bites}
art: {size: 1.05}
aggression: players
traits: keen tracker
elite: true
useDefaultStats: false
stats: {health: 1900, attackPower: 150, experience: 9000}
gold: {min: 20, max: 40}
loadItems:
  - {item: ice_shard, chance: 50%}
  - {profile: any_gear, chance: 15%}
