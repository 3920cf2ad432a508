name: Dawn Emperor
element: fire
level: 10
mobType: insect
roomDescription: A dawn emperor opens its wings, and it is morning.
lookDescription: It has moved on from lamps. Cockerels find it very confusing.
hitMessage: {first: buffet, third: buffets}
art: {size: 1.35, glow: "#ffc890"}
petAbilities: [daybreak]
petNote: Its light scorches and dazzles foes far around, and mends you both.
petStrength: 1.12
