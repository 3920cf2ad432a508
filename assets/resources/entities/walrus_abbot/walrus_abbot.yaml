name: Abbot Oom
element: water
level: 20
mobType: beast
gender: male
keywords: [abbot, oom, walrus]
roomDescription: A vast walrus is keeping a vow of silence, loudly.
lookDescription: Run from the mallet, and run to the bell. He has been known to use one straight after the other.
hitMessage: {first: thump, third: thumps}
art: {size: 3}
aggression: players
traits: keen tracker
speed: 2.4
elite: true
boss: true
useDefaultStats: false
stats: {health: 21000, attackPower: 410, spellPower: 370, experience: 45000}
gold: {min: 250, max: 380}
loadItems:
  - {profile: glacier_gear}
  - {item: frost_berry, count: 2}
useAbilities: true
combatScript: |
  wait 2
  emote lifts the mallet.
  cast mallet_fall
  cast great_toll
  wait 6
  cast icicle_fall
  wait 4
  say Oooooom.
  cast great_toll
  cast mallet_fall
  wait 6
reactions:
  - event: combatEnter
    commands: yell SILENCE IN THE TEMPLE! YOU WILL WAKE HER!
  - event: health
    below: 65%
    commands: say I am perfectly calm. Feel how calm I am.
  - event: health
    below: 35%
    commands: |
      yell Novices! Out of the bath!
      load mob snow_novice
      load mob snow_novice
  - event: death
    commands: |
      say Oh. Is that what quiet sounds like?
      echo The bell stops. Deep in the ice, something shakes out its feathers.
