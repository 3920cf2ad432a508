name: Arcane Barrier
description: A shell of light that absorbs damage, around you or a selected member of your party.
class: mage
level: 4
cost: 30%
cooldownSeconds: 20
range: 8
spell: true
color: "#b08cff"
effects:
  - {type: shield, power: 2.5, seconds: 10}
