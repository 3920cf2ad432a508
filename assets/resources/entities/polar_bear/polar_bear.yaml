name: Polar Bear
level: 6
mobType: beast
roomDescription: A polar bear sniffs the cold air.
lookDescription: A hill of white fur with a short temper.
hitMessage: {first: maul, third: mauls}
art: {size: 1.4}
class: warrior
aggression: players
tameable: true
tameBaseChance: 0.15
loadItems:
  - {item: smoked_fish, chance: 0.5}
  - {profile: any_gear, chance: 0.3}
gold: {min: 5, max: 12}
