name: Return Lever
type: lever
art: {from: lever, size: 0.88}
# It leads to the safe room at the door, because the middle of the Diggings has a pack in it.
commands: &ride
  - teleport burrow_mouth
  - show The cart takes you back, and overshoots.
offCommands: *ride
places:
  - {room: burrow_vault, at: {x: 93.5, y: 71}}
