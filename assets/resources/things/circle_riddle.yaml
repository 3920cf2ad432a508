name: Silvered Sign
type: sign
art: {from: signpost, tint: "#cfd8ff", size: 1.15}
text: I walk at your heel all day, and eat nothing. After dark I am everywhere. Name me then, among the stones.
places:
  - {room: moon_circle, at: {x: 62, y: 21.5}}
