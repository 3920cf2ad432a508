name: Crowned Stag
element: leaf
level: 10
mobType: beast
roomDescription: A stag lifts its crown from the pool.
lookDescription: It looks at you as if you had come about the drains.
hitMessage: {first: gore, third: gores}
art: {size: 1.3}
rideable: true
mount: {speed: 2, size: 1.9, saddleX: 20, saddleY: 32}
speed: 2.5
tameable: true
tameBaseChance: 0.3
petAbilities: [antler_wall]
petNote: Puts its antlers between you and trouble, the sharp ends outward.
useDefaultStats: false
stats: {experience: 1000}
loadItems:
  - {item: stag_antler, chance: 0.6}
