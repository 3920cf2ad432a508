name: Very Small Hoard
type: chest
art: {from: chest, tint: "#cfeaff", size: 0.8}
text: Every drake has to start somewhere.
loot:
  - {item: frost_berry, count: 2}
gold: {min: 70}
places:
  - {room: drake_perch, at: {x: 68.8, y: 60}}
