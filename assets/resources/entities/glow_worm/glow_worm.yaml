name: Glow-worm Nurse
element: fire
level: 8
mobType: insect
gender: female
keywords: [nurse, worm]
roomDescription: A glow-worm is doing her rounds.
lookDescription: Nothing stays hurt while she has the spoon. Deal with her first.
hitMessage: {first: rap, third: raps}
art: {size: 1}
aggression: players
traits: keen tracker
elite: true
useDefaultStats: false
stats: {health: 600, attackPower: 20, spellPower: 60, experience: 900}
gold: {min: 8, max: 16}
loadItems:
  - {item: glow_cap, chance: 60%}
  - {item: honey_treat, chance: 30%}
useAbilities: true
combatScript: |
  cast glow_tonic mole
  wait 4
  cast glow_tonic beetle
  wait 4
reactions:
  - event: combatEnter
    chance: 40%
    commands: say Form a queue, dears.
