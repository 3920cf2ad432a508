name: Alms Chest
type: chest
art: {from: chest, tint: "#b8e4ff"}
condition: thingUsed("hot_tap")
refusal: It is frozen shut. A cold pipe runs under it, from the west.
text: The thaw has freed the lid.
loot:
  - {item: greater_healing_potion, count: 2}
gold: {min: 90}
places:
  - {room: glacier_nave, at: {x: 60.5, y: 54.5}}
