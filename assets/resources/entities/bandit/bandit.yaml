name: Bandit
level: 3
mobType: humanoid
gender: male
roomDescription: A bandit loiters under the pines.
lookDescription: The scarf hides his face, but not the crumbs of stolen bread.
hitMessage: {first: club, third: clubs}
class: warrior
coreFaction: bandits
aggression: normal
killStandings:
  - {faction: meadow_watch, standing: 1}
gold: {min: 4, max: 10}
loadItems:
  - {profile: any_armor, chance: 0.25, equipped: true}
reactions:
  - event: combatEnter
    chance: 50%
    commands: say Your purse or your boots!
