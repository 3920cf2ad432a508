name: Penguin
element: frost
level: 12
mobType: bird
roomDescription: A penguin waits, as if for a carriage.
lookDescription: Nobody knows how they got up a mountain. They are not saying.
hitMessage: {first: slap, third: slaps}
art: {size: 0.8}
speed: 1.5
tameable: true
tameBaseChance: 0.45
petAbilities: [belly_slide]
petNote: Knocks every foe nearby off its feet, and is always dressed for dinner.
evolves:
  - {into: floe_admiral, level: 16}
useDefaultStats: false
stats: {experience: 1600}
loadItems:
  - {item: smoked_fish, chance: 0.6}
reactions:
  - event: tamed
    commands: show {self} bows to {actor}, and nearly falls over.
