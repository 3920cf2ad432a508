name: Honey Bee
element: leaf
level: 2
mobType: insect
roomDescription: A fat bee drifts from flower to flower.
lookDescription: Heavy with honey, which any animal would love.
hitMessage: {first: sting, third: stings}
art: {size: 0.7}
tameable: true
tameBaseChance: 0.5
petAbilities: [sting]
petNote: Small, cross and very good at it. Its sting goes on hurting.
evolves:
  - {into: blossom_queen, level: 8, item: royal_jelly}
loadItems:
  - {item: honey_treat, chance: 0.5}
