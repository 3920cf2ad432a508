name: Frost Berry Bush
type: bush
regrowSeconds: 1800
loot:
  - {item: frost_berry}
places:
  - {id: ridge_berries, room: lynx_ridge, at: {x: 9.5, y: 37}}
  - {id: den_berries, room: bear_den, at: {x: 68.5, y: 37.5}}
