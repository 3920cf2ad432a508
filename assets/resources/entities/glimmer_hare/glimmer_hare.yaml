name: Glimmer Hare
element: star
level: 1
mobType: beast
roomDescription: A hare glimmers in the grass.
lookDescription: Light clings to its fur. Rare, but curious enough for a beginner to catch.
hitMessage: {first: kick, third: kicks}
art: {size: 0.8, glow: "#fff0b0"}
speed: 2.5
roamChance: 0.3
petAbilities: [glimmer]
petNote: Dazzles every foe around it, and you will never lose it in the dark.
