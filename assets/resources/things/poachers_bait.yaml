name: Perfectly Ordinary Chest
type: chest
art: {from: chest}
text: There is a rope round your ankle. The sapling beside you stands up straight.
loot:
  - {item: mushroom_stew}
gold: {min: 25}
commands:
  - sound slam
  - teleport reed_pool
  - show You come down by the Reed Pool, unhurt, and still holding the poachers' bait.
places:
  - {room: boar_thicket, at: {x: 21, y: 55}}
