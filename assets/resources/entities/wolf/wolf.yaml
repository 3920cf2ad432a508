name: Grey Wolf
level: 3
roomDescription: A grey wolf watches you, head low.
lookDescription: Lean and quick. Hard to win, and loyal once won.
hitMessage: {first: bite, third: bites}
class: assassin
aggression: players
tameable: true
tameBaseChance: 0.25
loadItems:
  - {item: wolf_pelt, chance: 0.5}
