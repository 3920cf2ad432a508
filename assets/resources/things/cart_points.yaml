name: Points Lever
type: lever
art: {from: lever, size: 0.88}
# The cart runs whichever way it is thrown.
commands: &ride
  - teleport burrow_vault
  - show A cart scoops you up, rattles through a gap in the wall, and tips you out.
offCommands: *ride
places:
  - {room: burrow_diggings, at: {x: 37.5, y: 60.5}}
