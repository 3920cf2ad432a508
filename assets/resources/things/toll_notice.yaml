name: Notice of Fees
type: sign
art: {from: signpost, size: 1.15}
text: Walking, 2 gold. Standing, 3 gold. Reading this, 5 gold. Refunds to whoever says the magic word, which the Baron has never heard.
places:
  - {room: burrow_bend, at: {x: 87, y: 54}}
