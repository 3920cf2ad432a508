name: Flint Pangolin
element: stone
level: 17
mobType: beast
roomDescription: A flint pangolin wrings its claws, and sparks fly.
lookDescription: It looks as if it has something to ask you. It is about the beehive, and it is very sorry.
hitMessage: {first: claw, third: claws}
art: {size: 1.1}
speed: 1.8
tameable: true
tameBaseChance: 0.25
petAbilities: [flint_roll]
petNote: Rolls through a crowd and leaves it bleeding, shields you both, and apologises.
useDefaultStats: false
stats: {experience: 6500}
loadItems:
  - {item: royal_jelly, chance: 0.15}
