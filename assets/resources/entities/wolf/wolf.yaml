name: Grey Wolf
element: star
level: 3
mobType: beast
roomDescription: A grey wolf watches you, head low.
lookDescription: Lean and quick. Hard to win, and loyal once won.
hitMessage: {first: bite, third: bites}
aggression: players
tameable: true
tameBaseChance: 0.25
petAbilities: [howl, nip]
petNote: Its howl makes you both hit harder. You are the pack now.
evolves:
  - {into: moonfang, level: 12, condition: isNight, hint: At night}
loadItems:
  - {item: wolf_pelt, chance: 0.8}
  - {profile: any_armor, chance: 0.1}
gold: {min: 1, max: 4}
