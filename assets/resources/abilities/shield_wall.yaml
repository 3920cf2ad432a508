name: Shield Wall
description: Absorb the next blows on yourself, or on a selected member of your party close by.
class: warrior
level: 4
cost: 25%
cooldownSeconds: 20
range: 3
color: "#a9b8cc"
effects:
  - {type: shield, power: 2.5, seconds: 8}
