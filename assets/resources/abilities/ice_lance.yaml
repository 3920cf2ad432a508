name: Ice Lance
description: A shard of ice that numbs the target and weakens its blows.
class: mage
level: 11
cost: 20%
cooldownSeconds: 14
range: 8
spell: true
color: "#a8e2f7"
effects:
  - {type: damage, power: 0.7}
  - {type: debuff, power: 0.2, seconds: 6}
