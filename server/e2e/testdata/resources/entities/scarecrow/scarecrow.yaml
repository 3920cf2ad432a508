name: Scarecrow
art: {from: goat}
