name: Great Toll
description: A note that is quiet only beside the bell. Run in close.
cooldownSeconds: 6
spell: true
color: "#f5c451"
warning: {seconds: 2.8, shape: ring, radius: 12, innerRadius: 3, at: self}
effects:
  - {type: damage, power: 5}
  - {type: stun, seconds: 1}
