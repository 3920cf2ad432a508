name: Ignite
description: Set a distant foe alight, so that it burns each round.
class: mage
level: 7
cost: 20%
cooldownSeconds: 14
range: 8
spell: true
color: "#ffa23c"
effects:
  - {type: overTime, power: 0.3, seconds: 6}
