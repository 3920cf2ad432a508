name: Sky Jelly
element: water
level: 15
mobType: beast
roomDescription: A piece of the aurora has come down to look at the ice.
lookDescription: It takes the night for a sea, and nobody has had the heart to tell it.
hitMessage: {first: sting, third: stings}
art: {size: 1, glow: "#9ff5d6"}
speed: 1.5
tameable: true
tameBaseChance: 0.3
petAbilities: [tingle]
petNote: Comes out only at night. Its touch stuns, and then goes on stinging.
useDefaultStats: false
stats: {experience: 4000}
