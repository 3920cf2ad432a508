name: Jetty Lever
type: lever
art: {from: lever, size: 0.88}
commands: show A chain runs out under the pond. Far to the south-west, behind the big rock on the downs, something clanks.
offCommands: show The chain winds back, and something on the downs clanks shut.
places:
  - {room: pond_shore, at: {x: 44.5, y: 46.9}}
