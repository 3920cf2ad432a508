name: Blessing
description: You, or a selected member of your party, deal more damage for a while.
class: cleric
level: 4
cost: 20%
cooldownSeconds: 20
range: 8
spell: true
color: "#fff3c4"
effects:
  - {type: buff, power: 0.25, seconds: 10}
