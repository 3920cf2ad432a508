name: Fan of Knives
description: Throw blades at every foe near you.
class: assassin
level: 8
cost: 25%
cooldownSeconds: 14
color: "#7fe0dc"
effects:
  - {type: area, power: 0.7, radius: 3.5}
