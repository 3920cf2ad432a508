name: Bandit Chief
level: 4
mobType: humanoid
gender: male
roomDescription: The Bandit Chief counts other people's money.
lookDescription: He is far more than a match for one traveller of his level. Bring a friend, or several.
hitMessage: {first: slash, third: slashes}
class: warrior
coreFaction: bandits
aggression: normal
killStandings:
  - {faction: meadow_watch, standing: 10}
art: {size: 1.25}
elite: true
# Default elite stats would fell a level 7 player in seconds.
useDefaultStats: false
stats: {health: 480, attackPower: 70, experience: 240}
traits: tracker
useAbilities: true
gold: {min: 40, max: 70}
loadItems:
  - {profile: fine_weapon}
  - {profile: any_armor, equipped: true}
combatScript: |
  cast heavy_strike
  emote whirls {their} sabre overhead.
  cast cleave
  wait 4
reactions:
  - event: combatEnter
    commands: say You have walked a long way to be robbed, {actor}.
  - event: health
    below: 40%
    commands: |
      yell Not the hat! Mind the hat!
      cast shield_wall
  - event: death
    commands: |
      say I should have stayed a baker.
      echo The pines fall quiet.
