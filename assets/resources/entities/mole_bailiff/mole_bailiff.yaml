name: Mole Bailiff
element: stone
level: 7
mobType: beast
keywords: [mole, bailiff]
roomDescription: A bailiff is putting a price on your boots.
lookDescription: He leaves as soon as there is nobody left to bill.
hitMessage: {first: serve, third: serves}
art: {size: 0.9}
aggression: players
traits: keen tracker
useDefaultStats: false
stats: {health: 350, attackPower: 30, experience: 100}
reactions:
  - event: combatExit
    commands: despawn
