name: Bandit Smuggler
level: 15
mobType: humanoid
gender: male
roomDescription: A smuggler stamps his feet and sloshes.
lookDescription: He is wearing three coats, none of them his.
hitMessage: {first: club, third: clubs}
class: warrior
coreFaction: bandits
aggression: normal
killStandings:
  - {faction: meadow_watch, standing: 3}
useDefaultStats: false
stats: {experience: 4000}
gold: {min: 20, max: 40}
loadItems:
  - {profile: any_gear, chance: 0.35}
  - {item: greater_healing_potion, chance: 0.2}
reactions:
  - event: combatEnter
    chance: 50%
    commands: say Nothing to declare!
