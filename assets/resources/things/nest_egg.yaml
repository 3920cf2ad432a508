name: The Moles' Chest
type: chest
art: {from: chest, tint: "#ffd9a0"}
text: "A label says: One share each, for anybody who has come to see about the Baron."
level: 8
loot:
  - {profile: any_armor}
  - {item: healing_potion}
gold: {min: 35}
places:
  - {room: burrow_vault, at: {x: 97.5, y: 68.5}}
