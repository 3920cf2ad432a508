name: Guest Book
type: sign
art: {size: 1.1}
text: '"Too many people. Shall not be back." (The Hermit.) He has written the same on every page.'
places:
  - {room: inn_parlour, at: {x: 19.5, y: 14.3}}
