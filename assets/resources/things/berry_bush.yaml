name: Sunberry Bush
type: bush
loot:
  - {item: sunberry}
  - {item: sunberry, chance: 0.5}
places:
  - {id: orchard_berries, room: old_orchard, at: {x: 17.5, y: 14.5}}
  - {id: hay_berries, room: hay_meadow, at: {x: 58.5, y: 32.5}}
  - {id: farm_berries, room: farmstead, at: {x: 19.5, y: 42}}
  - {id: thicket_berries, room: boar_thicket, at: {x: 14.5, y: 49.5}}
  - {id: lawn_berries, room: stag_lawn, at: {x: 86.5, y: 34}}
