name: Pounce
description: All four paws at once.
cost: 15%
cooldownSeconds: 10
range: 4
color: "#f2d2a0"
effects:
  - {type: damage, power: 2.5}
