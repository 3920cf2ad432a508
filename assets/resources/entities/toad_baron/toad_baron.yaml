name: Baron Bulge
element: water
level: 9
mobType: beast
gender: male
keywords: [baron, bulge, toad]
roomDescription: A toad the size of a cottage is counting his money.
lookDescription: He owns the tunnel, the moles and, as of now, your purse. Keep out of line with his tongue, and from under the rest of him.
hitMessage: {first: wallop, third: wallops}
art: {size: 2.9}
aggression: players
traits: keen tracker
speed: 2.4
elite: true
boss: true
useDefaultStats: false
stats: {health: 8000, attackPower: 175, experience: 5000}
gold: {min: 90, max: 140}
loadItems:
  - {profile: burrow_gear}
  - {item: honey_treat, count: 2}
useAbilities: true
combatScript: |
  wait 2
  cast tongue_lash
  wait 4
  emote takes a run-up of several inches.
  cast belly_flop
  wait 4
  cast tongue_lash
  wait 4
  cast coin_shower
  wait 4
reactions:
  - event: combatEnter
    commands: yell Halt! There is a toll. The toll is everything.
  - event: health
    below: 65%
    commands: say Hitting the Baron costs extra.
  - event: health
    below: 35%
    commands: |
      yell Bailiffs! Seize their assets!
      load mob mole_bailiff
      load mob mole_bailiff
  - event: death
    commands: |
      say I shall be sending... an invoice.
      echo Far back up the tunnel, somebody puts down a pick and cheers.
