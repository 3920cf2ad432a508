name: Silver Feathers
type: trail
text: They are cool to the touch, like moonlight.
art: {size: 1.25}
