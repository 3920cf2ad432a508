name: Radiance
description: A burst of light that hits and dazzles every foe near you.
class: cleric
level: 11
cost: 30%
cooldownSeconds: 16
spell: true
color: "#ffe9a8"
effects:
  - {type: area, power: 0.5, radius: 4}
  - {type: debuff, power: 0.15, seconds: 6}
