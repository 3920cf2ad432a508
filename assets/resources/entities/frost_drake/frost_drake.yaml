name: Frost Drake
element: frost
level: 18
mobType: dragon
roomDescription: A frost drake blows smoke rings made of snow.
lookDescription: It has wanted someone to fly with for a long time, but not just anyone.
hitMessage: {first: bite, third: bites}
art: {size: 1.3}
rideable: true
mount: {speed: 1.6, flySpeed: 1.6, size: 2, saddleX: 25, saddleY: 36}
class: mage
useAbilities: true
petAbilities: [frost_breath]
petNote: Knows a mage's spells, shields you, and breathes winter over whole crowds. Also, it is a dragon.
