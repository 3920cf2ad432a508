name: Grudge
description: A bite that does not let go, and leaves the target much weakened.
cost: 15%
cooldownSeconds: 12
color: "#c9d2dc"
effects:
  - {type: damage, power: 1.2}
  - {type: debuff, power: 0.3, seconds: 6}
