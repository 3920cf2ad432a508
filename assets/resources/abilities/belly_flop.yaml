name: Belly Flop
description: Flattens everybody near. Run away from it.
cooldownSeconds: 6
color: "#d9a066"
warning: {seconds: 2.5, shape: circle, radius: 4.5, at: self}
effects:
  - {type: damage, power: 5}
  - {type: stun, seconds: 1.5}
