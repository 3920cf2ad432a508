name: Corona
description: A ring of cold fire. Run in close.
cooldownSeconds: 6
spell: true
color: "#7df0b0"
warning: {seconds: 2.8, shape: ring, radius: 13, innerRadius: 3, at: self}
effects:
  - {type: damage, power: 5}
