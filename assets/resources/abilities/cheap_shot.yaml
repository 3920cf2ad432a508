name: Cheap Shot
description: A low blow that leaves the target stunned.
class: assassin
level: 4
cost: 30%
cooldownSeconds: 18
color: "#b583e0"
effects:
  - {type: damage, power: 0.5}
  - {type: stun, seconds: 2}
