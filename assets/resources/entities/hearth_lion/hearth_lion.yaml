name: Hearth Lion
element: fire
level: 10
mobType: beast
roomDescription: A hearth lion sits in its own patch of sun.
lookDescription: It slept closer and closer to the fire, and now it is the fire.
hitMessage: {first: maul, third: mauls}
art: {size: 1.35, glow: "#ffb060"}
petAbilities: [hearth_roar]
petNote: Its roar scorches a crowd and warms your wounds away. It still expects to fit on your lap.
petStrength: 1.12
