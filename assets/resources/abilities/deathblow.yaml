name: Deathblow
description: One thrust, exactly where it hurts most.
class: assassin
level: 14
cost: 30%
cooldownSeconds: 18
color: "#e0609c"
effects:
  - {type: damage, power: 1.6}
