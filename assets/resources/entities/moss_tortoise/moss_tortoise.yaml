name: Moss Tortoise
element: leaf
level: 14
mobType: beast
roomDescription: A mossy boulder is, on the whole, heading north.
lookDescription: It set out from the Whisperwood one spring, and has brought the spring along.
hitMessage: {first: snap, third: snaps}
art: {size: 1.7}
rideable: true
mount: {speed: 1.5, saddleX: 26, saddleY: 25}
speed: 1
tameable: true
tameBaseChance: 0.35
petAbilities: [moss_bed]
petNote: Its moss heals you both, slowly. It does everything slowly.
useDefaultStats: false
stats: {experience: 3000}
loadItems:
  - {item: wildfire_seed, chance: 0.15}
