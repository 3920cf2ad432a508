name: Lantern Axolotl
element: water
level: 10
mobType: amphibian
gender: female
keywords: [axolotl, lantern]
roomDescription: Something huge and pink is smiling at you from the pool.
lookDescription: She has kept the spring for a thousand years with nobody to play with, and does not know her own strength. Tire her out, and she may follow you home.
hitMessage: {first: splash, third: splashes}
art: {size: 3.1}
aggression: players
traits: keen tracker
speed: 2.4
elite: true
boss: true
useDefaultStats: false
stats: {health: 10000, attackPower: 175, spellPower: 140, experience: 8000}
gold: {min: 140, max: 200}
loadItems:
  - {profile: burrow_gear}
  - {profile: burrow_gear, chance: 50%}
bond: {chance: 35%, petSize: 1.2}
petAbilities: [bubble_bath]
petNote: Its bubbles sting a whole crowd and heal you both. It never stops smiling.
useAbilities: true
combatScript: |
  wait 2
  cast tail_splash
  wait 4
  say Come close! Big wave!
  cast ripple
  wait 4
  cast tail_splash
  wait 4
  cast geysers
  wait 4
reactions:
  - event: combatEnter
    commands: yell Visitors! Do you know Splash? I always win.
  - event: health
    below: 50%
    commands: |
      yell You are GOOD at this! Now the fountains!
      cast geysers
      wait 2.5
      cast geysers
      wait 2.5
      cast geysers
  - event: health
    below: 20%
    commands: |
      yell Not sleepy! Not sleepy at all!
      cast geysers
      wait 2.5
      cast geysers
      wait 2.5
      cast geysers
  - event: death
    commands: say Best... game... ever. Where are we going next?
