name: Mossy Sign
type: sign
art: {from: signpost, tint: "#c8e6b0", size: 1.15}
text: Four sails, and I never put to sea. I grind my teeth, and the village eats. Say my name aloud, and the log will pay.
places:
  - {room: south_bank, at: {x: 51.8, y: 62}}
