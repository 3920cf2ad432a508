name: Ram
level: 1
art: {from: goat}
useDefaultStats: false
stats: {health: 200}
regenRate: 0
tameable: true
tameBaseChance: 0.2
