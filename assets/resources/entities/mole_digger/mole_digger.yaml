name: Mole Digger
element: stone
level: 8
mobType: beast
keywords: [mole, digger]
roomDescription: A mole glares at where it thinks you are.
lookDescription: It is paid by the cartload, and you are standing on the rails.
hitMessage: {first: jab, third: jabs}
art: {size: 1}
aggression: players
traits: keen tracker
elite: true
useDefaultStats: false
stats: {health: 800, attackPower: 60, experience: 900}
gold: {min: 8, max: 16}
loadItems:
  - {profile: any_gear, chance: 15%}
  - {item: mushroom_stew, chance: 15%}
reactions:
  - event: combatEnter
    chance: 25%
    commands: say No helmet, no entry!
