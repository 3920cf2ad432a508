name: Badger
element: stone
level: 8
mobType: beast
roomDescription: A badger drags its bedding out to air.
lookDescription: It has never started a quarrel, or lost one.
hitMessage: {first: claw, third: claws}
art: {size: 0.85}
tameable: true
tameBaseChance: 0.35
petAbilities: [grudge]
petNote: Whatever it bites hits much less hard. Take one to meet an elite.
useDefaultStats: false
stats: {experience: 500}
loadItems:
  - {item: badger_claw, chance: 0.8}
  - {item: honey_treat, chance: 0.3}
