name: The Frostfang Yeti
element: frost
level: 20
mobType: giant
keywords: [yeti]
roomDescription: The back wall of the cave stands up.
lookDescription: The pass was quiet until he got toothache. Bring your best pet, or your best friend.
hitMessage: {first: pummel, third: pummels}
gender: male
art: {size: 1.9}
aggression: players
traits: tracker
elite: true
# Default elite stats are for a crowd: see docs/balance.md.
useDefaultStats: false
stats: {health: 2200, attackPower: 200, spellPower: 150, experience: 30000}
useAbilities: true
gold: {min: 300, max: 450}
loadItems:
  - {item: yeti_horn}
  - {profile: fine_weapon}
  - {item: frost_berry, count: 3}
combatScript: |
  cast maul
  emote takes a very deep breath.
  cast frost_breath
  wait 4
  cast headbutt
  wait 4
reactions:
  - event: combatEnter
    commands: yell GO AWAY!
  - event: health
    below: 30%
    commands: |
      emote beats {their} chest, and icicles rain from the roof.
      cast howl
  - event: death
    commands: echo A tooth the size of a loaf rolls out of the cave. Someone inside sighs with relief.
