name: Wildfire Fox
element: fire
level: 14
mobType: beast
roomDescription: A wildfire fox fans its tails, and the air wavers.
lookDescription: Four tails, and every one of them would still do anything for a smoked fish.
hitMessage: {first: bite, third: bites}
art: {size: 1.3, glow: "#ff9a50"}
petAbilities: [firestorm]
petNote: Sets a wide crowd alight, and keeps it burning. Do not let it sleep in the hay.
petStrength: 1.12
