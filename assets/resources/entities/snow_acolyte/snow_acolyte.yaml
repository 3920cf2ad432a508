name: Snow Acolyte
element: frost
level: 19
mobType: humanoid
keywords: [acolyte]
roomDescription: An acolyte meditates, with one eye open.
lookDescription: Each note of the bell mends a friend. Deal with the bell first.
hitMessage: {first: rap, third: raps}
art: {size: 1.05}
aggression: players
traits: keen tracker
elite: true
useDefaultStats: false
stats: {health: 1500, attackPower: 50, spellPower: 160, experience: 9000}
gold: {min: 20, max: 40}
loadItems:
  - {item: frost_berry, chance: 50%}
  - {item: greater_mana_potion, chance: 20%}
useAbilities: true
combatScript: |
  cast temple_chime sentinel
  wait 4
  cast temple_chime bat
  wait 4
reactions:
  - event: combatEnter
    chance: 40%
    commands: say Shoes! You are wearing shoes!
