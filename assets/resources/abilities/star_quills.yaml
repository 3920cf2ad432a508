name: Star Quills
description: A shake of quills that hits every foe nearby, and shields hedgehog and owner.
cost: 15%
cooldownSeconds: 12
color: "#b4fbea"
effects:
  - {type: area, power: 1.2, radius: 3}
  - {type: shield, power: 0.5, seconds: 8}
