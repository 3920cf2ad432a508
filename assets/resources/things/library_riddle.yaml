name: The Library's One Rule
type: sign
art: {from: signpost, tint: "#c8d0ff", size: 1.15}
text: Keep me, and you are welcome here. Say my name, and you have broken me.
places:
  - {room: glacier_library, at: {x: 70.5, y: 43.5}}
