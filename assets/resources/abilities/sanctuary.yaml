name: Sanctuary
description: A quiet light that absorbs damage.
class: cleric
level: 7
cost: 25%
cooldownSeconds: 22
spell: true
color: "#a8ead8"
effects:
  - {type: shield, power: 2, seconds: 10}
