name: Mallet Fall
description: Cracks the ice all round. Run away from it.
cooldownSeconds: 6
color: "#e8853a"
warning: {seconds: 2.2, shape: circle, radius: 5, at: self}
effects:
  - {type: damage, power: 5}
