name: Wisp
level: 4
art: {from: goat}
