name: Bandit Tracker
level: 4
mobType: humanoid
gender: male
roomDescription: A tracker in a wolf skin studies the ground.
lookDescription: Once he has your trail, only leaving the wilds will shake him off.
hitMessage: {first: stab, third: stabs}
class: assassin
coreFaction: bandits
aggression: normal
killStandings:
  - {faction: meadow_watch, standing: 2}
traits: tracker
gold: {min: 6, max: 14}
loadItems:
  - {item: steel_dagger, chance: 0.3, equipped: true}
  - {item: wolf_pelt, chance: 0.5}
