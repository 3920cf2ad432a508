name: Ice Sprite
element: frost
level: 13
mobType: spirit
roomDescription: An ice sprite chimes spitefully.
lookDescription: A draught that has got above itself.
hitMessage: {first: nip, third: nips}
art: {size: 0.8, glow: "#a0dcff"}
class: mage
useAbilities: true
aggression: players
useDefaultStats: false
stats: {experience: 2500}
gold: {min: 10, max: 24}
loadItems:
  - {item: ice_shard, chance: 0.8}
  - {item: frost_berry, chance: 0.25}
