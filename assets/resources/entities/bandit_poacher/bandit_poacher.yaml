name: Bandit Poacher
level: 9
mobType: humanoid
gender: male
roomDescription: A poacher is very interested in the sky.
lookDescription: Those are not antlers under his coat. He just has a bad back.
hitMessage: {first: stab, third: stabs}
class: assassin
coreFaction: bandits
aggression: normal
killStandings:
  - {faction: meadow_watch, standing: 2}
useDefaultStats: false
stats: {experience: 900}
gold: {min: 10, max: 22}
loadItems:
  - {item: stag_antler, chance: 0.8}
  - {profile: any_gear, chance: 0.3}
  - {item: healing_potion, chance: 0.2}
