name: Quick Stab
description: A fast thrust between ordinary blows.
class: assassin
level: 1
cost: 15%
cooldownSeconds: 6
color: "#f2e27a"
effects:
  - {type: damage, power: 1.1}
