name: Meteor
description: Call down a burning stone that stuns a distant foe.
class: mage
level: 16
cost: 35%
cooldownSeconds: 22
castSeconds: 1.5
range: 8
spell: true
color: "#ff9a45"
effects:
  - {type: damage, power: 1}
  - {type: stun, seconds: 2}
