name: Sanctuary
description: A quiet light that absorbs damage, around you or a selected member of your party.
class: cleric
level: 7
cost: 25%
cooldownSeconds: 22
range: 8
spell: true
color: "#a8ead8"
effects:
  - {type: shield, power: 2, seconds: 10}
