name: Forbidden Tap
type: lever
art: {from: lever, tint: "#ffc8b8", size: 0.88}
commands:
  - sound slam
  - show The pipes knock, and a ledge of snow lands on your head. Back in the Hall of Pillars, something starts to drip.
offCommands: show The pipes go cold, and the dripping stops.
places:
  - {room: glacier_springs, at: {x: 10.5, y: 57}}
