name: Ember Fox
element: fire
level: 7
mobType: beast
roomDescription: An ember fox trails sparks from its tail.
lookDescription: Wary of everything but smoked fish, which crabs steal and the Hermit sells.
hitMessage: {first: bite, third: bites}
art: {size: 0.85}
petAbilities: [ember_tail]
petNote: Sets a whole crowd alight with its tail, and warms your feet at night.
evolves:
  - {into: wildfire_fox, level: 14, item: wildfire_seed}
