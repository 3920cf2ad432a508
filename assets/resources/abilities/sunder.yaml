name: Sunder
description: A crushing blow that leaves the target weakened.
class: warrior
level: 16
cost: 30%
cooldownSeconds: 18
color: "#ff6b6b"
effects:
  - {type: damage, power: 1.8}
  - {type: debuff, power: 0.2, seconds: 6}
