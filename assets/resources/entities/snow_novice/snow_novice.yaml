name: Snow Novice
element: frost
level: 18
mobType: humanoid
keywords: [novice]
roomDescription: A novice has come running, still dripping.
lookDescription: While the little bell rings, the Abbot mends.
hitMessage: {first: rap, third: raps}
art: {size: 0.85}
aggression: players
traits: keen tracker
useDefaultStats: false
stats: {health: 900, attackPower: 30, spellPower: 160, experience: 500}
useAbilities: true
combatScript: |
  cast temple_chime abbot
  wait 4
reactions:
  - event: combatExit
    commands: despawn
