name: Snow Lynx
element: frost
level: 14
mobType: beast
roomDescription: A snowdrift has tufted ears.
lookDescription: It has been watching you since the arch, and is not yet impressed.
hitMessage: {first: rake, third: rakes}
speed: 2.5
traits: keen
tameable: true
tameBaseChance: 0.3
petAbilities: [pounce]
petNote: No tricks and no manners. Its pounce is the hardest blow that a pet can land.
useDefaultStats: false
stats: {experience: 3000}
loadItems:
  - {profile: any_armor, chance: 0.2}
