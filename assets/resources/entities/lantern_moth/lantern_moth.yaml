name: Lantern Moth
element: fire
level: 2
mobType: insect
roomDescription: A lantern moth flies in circles round its own tail.
lookDescription: Other moths spend their lives looking for a lamp. This one has stopped worrying.
hitMessage: {first: buffet, third: buffets}
art: {size: 0.8, glow: "#ffd27a"}
tameable: true
tameBaseChance: 0.45
petAbilities: [lamp_dust]
petNote: Comes out only at night. Its dust scorches a foe, and mends you both.
evolves:
  - {into: dawn_emperor, level: 10, condition: hour >= 5 and hour < 12, hint: "In the morning, from 5:00 to noon"}
