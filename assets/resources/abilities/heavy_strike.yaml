name: Heavy Strike
description: A blow with all your weight behind it.
class: warrior
level: 1
cost: 15%
cooldownSeconds: 6
color: "#f2994a"
effects:
  - {type: damage, power: 1.5}
