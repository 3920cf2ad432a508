name: Shore Crab
element: water
level: 2
mobType: beast
roomDescription: A crab sidles by with something in its claw.
lookDescription: It steals from the smokehouse. Foxes know the smell.
hitMessage: {first: pinch, third: pinches}
art: {size: 0.75}
tameable: true
tameBaseChance: 0.5
petAbilities: [shell_guard, nip]
petNote: Shares its shell with you, which is more than it does with its fish.
evolves:
  - {into: coral_keeper, level: 9}
loadItems:
  - {item: smoked_fish, chance: 0.8}
