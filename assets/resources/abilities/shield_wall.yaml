name: Shield Wall
description: Brace yourself and absorb the next blows.
class: warrior
level: 4
cost: 25%
cooldownSeconds: 20
color: "#a9b8cc"
effects:
  - {type: shield, power: 2.5, seconds: 8}
