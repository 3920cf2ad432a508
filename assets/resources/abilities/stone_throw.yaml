name: Stone Throw
description: Get a distant foe's attention.
level: 1
cost: 10%
cooldownSeconds: 10
range: 7
color: "#c9d2dc"
effects:
  - {type: damage, power: 0.6}
