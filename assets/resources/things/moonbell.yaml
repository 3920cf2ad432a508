name: Moonbell
type: chest
appears: isNight
text: It has never seen the moon, but it keeps the same hours. You tip its dew into a bottle.
loot:
  - {item: mana_potion}
  - {item: glow_cap, count: 2}
places:
  - {room: burrow_mouth, at: {x: 7.5, y: 66.5}}
