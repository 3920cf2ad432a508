name: Smite
description: Strike a distant foe with light.
class: cleric
level: 1
cost: 15%
cooldownSeconds: 6
castSeconds: 1
range: 8
spell: true
color: "#ffe38a"
effects:
  - {type: damage, power: 0.7}
