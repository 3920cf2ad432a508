name: Lamb
art: {from: goat}
tameable: true
tameBaseChance: 1
