name: Cleave
description: A wide swing that hits every foe around you.
class: warrior
level: 2
cost: 25%
cooldownSeconds: 10
color: "#eb5757"
effects:
  - {type: area, power: 1.2, radius: 2.5}
