name: Frost Nova
description: A ring of frost that hits and briefly freezes every foe near you.
class: mage
level: 2
cost: 25%
cooldownSeconds: 12
spell: true
color: "#8fdcff"
effects:
  - {type: area, power: 0.5, radius: 4}
  - {type: stun, seconds: 1.5}
