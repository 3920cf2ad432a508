name: Note by the Snowman
type: sign
art: {from: signpost, size: 0.8}
text: He stands watch until morning, and nobody ever wishes him good night.
places:
  - {room: pass_camp, at: {x: 20.7, y: 59.8}}
