name: Starback Hedgehog
element: star
level: 7
mobType: beast
roomDescription: A small constellation snuffles through the grass.
lookDescription: It sleeps on its front, out in the open, and things get caught on it.
hitMessage: {first: prickle, third: prickles}
art: {size: 0.8, glow: "#9fe8e0"}
speed: 1.5
tameable: true
tameBaseChance: 0.35
petAbilities: [star_quills]
petNote: Comes out only at night. It prickles a whole crowd, and has quills to spare for you.
useDefaultStats: false
stats: {experience: 400}
