name: Coral Keeper
element: water
level: 10
mobType: beast
roomDescription: A coral keeper sidles by under its garden.
lookDescription: It gave up stealing fish, and went into property.
hitMessage: {first: pinch, third: pinches}
art: {size: 1.3}
petAbilities: [reef_ward]
petNote: Weakens your foe, and puts a whole reef between the two of you. The pearl is not for sharing.
petStrength: 1.12
