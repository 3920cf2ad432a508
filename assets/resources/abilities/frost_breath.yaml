name: Frost Breath
description: A gust of winter that hits and numbs every foe nearby.
cost: 5%
cooldownSeconds: 8
spell: true
color: "#8fdcff"
effects:
  - {type: area, power: 1.2, radius: 4}
  - {type: debuff, power: 0.2, seconds: 6}
