name: Moonfang
element: star
level: 12
mobType: beast
roomDescription: A moonfang pads along with the night on its back.
lookDescription: It howled at the moon for so long that the moon answered.
hitMessage: {first: bite, third: bites}
art: {size: 1.7, glow: "#b4c0ff"}
rideable: true
mount: {speed: 2.2, saddleX: 24, saddleY: 30}
petAbilities: [moon_hunt]
petNote: Bites first, and then you both hit harder. It still thinks that you lead the pack.
petStrength: 1.12
