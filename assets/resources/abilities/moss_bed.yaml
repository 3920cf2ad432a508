name: Moss Bed
description: It sits on a foe, while soft moss heals tortoise and owner each round.
cost: 15%
cooldownSeconds: 12
color: "#92e870"
effects:
  - {type: damage, power: 1.3}
  - {type: healOverTime, power: 0.25, seconds: 10}
