name: Polar Bear
element: frost
level: 16
mobType: beast
roomDescription: A polar bear sniffs the cold air.
lookDescription: A hill of white fur with a short temper and a weakness for frost berries.
hitMessage: {first: maul, third: mauls}
art: {size: 1.4}
rideable: true
mount: {saddleX: 20, saddleY: 20}
class: warrior
aggression: players
tameable: true
tameBaseChance: 0.15
petAbilities: [maul]
petNote: A warrior in a fur coat. It cleaves, stuns, mauls, and is very hard to knock down.
useDefaultStats: false
stats: {experience: 5000}
loadItems:
  - {item: frost_berry, chance: 0.8}
  - {profile: any_gear, chance: 0.3}
gold: {min: 15, max: 30}
