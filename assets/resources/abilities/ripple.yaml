name: Ripple
description: A wave that spares only the middle. Run in close.
cooldownSeconds: 6
spell: true
color: "#7cc8ee"
warning: {seconds: 3, shape: ring, radius: 12, innerRadius: 3, at: self}
effects:
  - {type: damage, power: 5}
