name: Shining Tufts
type: trail
text: The fur glimmers, even off the hare.
art: {size: 1.25}
