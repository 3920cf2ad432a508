name: Floury Chest
type: chest
art: {from: chest, tint: "#fff4e0"}
condition: thingUsed("jetty_lever")
refusal: It has no keyhole. A wet chain runs from the lid into the ground, towards the millpond.
text: "A note inside says: For a rainy day. It has been a dry year."
loot:
  - {item: honey_treat, count: 2}
  - {item: barley_loaf}
gold: {min: 20}
places:
  - {room: south_downs, at: {x: 19.5, y: 65.5}}
