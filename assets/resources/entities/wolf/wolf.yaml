name: Grey Wolf
level: 3
mobType: beast
roomDescription: A grey wolf watches you, head low.
lookDescription: Lean and quick. Hard to win, and loyal once won.
hitMessage: {first: bite, third: bites}
class: assassin
aggression: players
tameable: true
tameBaseChance: 0.25
loadItems:
  - {item: wolf_pelt, chance: 0.5}
  - {profile: any_armor, chance: 0.1}
gold: {min: 1, max: 4}
