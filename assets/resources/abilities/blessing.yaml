name: Blessing
description: Deal more damage for a while.
class: cleric
level: 4
cost: 20%
cooldownSeconds: 20
spell: true
color: "#fff3c4"
effects:
  - {type: buff, power: 0.25, seconds: 10}
