name: Bread Basket
type: bush
regrowSeconds: 1800
loot:
  - {item: barley_loaf}
places:
  - {room: inn_parlour, at: {x: 13.6, y: 7.7}}
