name: Pond Frog
element: water
level: 1
mobType: beast
roomDescription: A frog blinks at the water.
lookDescription: Bits of clover stick to its wet back.
hitMessage: {first: kick, third: kicks}
art: {size: 0.7}
loadItems:
  - {item: sweet_clover, chance: 0.6}
