name: Petal-Strewn Chest
type: chest
art: {from: chest, tint: "#ffd6e4"}
text: "A label says: Mine, keep out. Under it, smaller: Oh, go on then."
level: 8
loot:
  - {profile: any_armor}
  - {item: smoked_fish, count: 2}
gold: {min: 30}
places:
  - {room: hidden_grove, at: {x: 96.5, y: 9.5}}
