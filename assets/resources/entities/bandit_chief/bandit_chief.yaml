name: Bandit Chief
level: 5
mobType: humanoid
gender: male
roomDescription: The Bandit Chief counts other people's money.
lookDescription: He is more than a match for a lone traveller. Bring a pet and your abilities, or a friend.
hitMessage: {first: slash, third: slashes}
class: warrior
coreFaction: bandits
# He waits to be attacked, so that his men can be fought first.
aggression: passive
killStandings:
  - {faction: meadow_watch, standing: 10}
art: {size: 1.25}
elite: true
# Default elite stats are for a crowd: see docs/balance.md.
useDefaultStats: false
stats: {health: 470, attackPower: 60, experience: 300}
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
