name: Firebolt
description: Throw fire at a distant foe.
class: mage
level: 1
cost: 15%
cooldownSeconds: 6
castSeconds: 1
range: 8
spell: true
color: "#ff7a33"
effects:
  - {type: damage, power: 0.8}
