name: Aurora Phoenix
element: fire
level: 20
mobType: bird
gender: female
keywords: [phoenix, aurora]
roomDescription: The northern lights fold their wings and look at you.
lookDescription: Four hundred years of bells, and not one night of sleep. Outlast her temper, and she may choose one of you to shine on.
hitMessage: {first: scorch, third: scorches}
art: {size: 3.4}
aggression: players
traits: keen tracker
speed: 2.4
elite: true
boss: true
useDefaultStats: false
stats: {health: 26000, attackPower: 410, spellPower: 370, experience: 70000}
gold: {min: 400, max: 550}
loadItems:
  - {profile: glacier_gear}
  - {profile: glacier_gear, chance: 50%}
bond: {chance: 25%, petSize: 1.35}
petAbilities: [northern_lights]
petNote: Burns whole crowds with the northern lights, and wraps you both in what is left over.
useAbilities: true
combatScript: |
  wait 2
  cast wing_gale
  wait 4
  cast dawn_rays
  wait 4
  say Closer. Let me look at you.
  cast corona
  wait 4
  cast dawn_rays
  wait 4
reactions:
  - event: combatEnter
    commands: yell I had JUST dropped off.
  - event: health
    below: 50%
    commands: |
      yell You want the sky back? Catch!
      cast starfall
      wait 2.5
      cast starfall
      wait 2.5
      cast starfall
  - event: health
    below: 20%
    commands: |
      yell Every star I have, then!
      cast starfall
      wait 2.5
      cast starfall
      wait 2.5
      cast starfall
  - event: death
    commands: |
      echo The phoenix falls to glittering snow, and the snow gets up again.
      say Ah. That was all I needed. Now, which of you is worth following?
