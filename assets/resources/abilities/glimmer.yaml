name: Glimmer
description: A flash of fur that hits and dazzles every foe nearby.
cost: 15%
cooldownSeconds: 10
spell: true
color: "#d9f3ff"
effects:
  - {type: area, power: 0.6, radius: 3}
  - {type: debuff, power: 0.1, seconds: 4}
