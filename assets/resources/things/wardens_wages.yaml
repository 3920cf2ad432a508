name: Wardens' Pay Chest
type: chest
art: {from: chest, tint: "#c8d4f0"}
condition: thingUsed("ridge_cairn") and thingUsed("bend_cairn") and thingUsed("shore_cairn")
refusal: "The lid says: For whoever mends all three cairns. Start on Lynx Ridge."
level: 14
loot:
  - {profile: any_armor}
  - {item: trappers_pie}
gold: {min: 60}
places:
  - {room: pass_camp, at: {x: 5.5, y: 63.5}}
