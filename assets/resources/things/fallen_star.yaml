name: Fallen Star
type: chest
appears: isNight
text: It is warm, and sticky, and turns out to be mostly honey.
loot:
  - {item: honey_treat, count: 2}
commands: reward xp 40
places:
  - {room: clover_field, at: {x: 57.5, y: 9.5}}
