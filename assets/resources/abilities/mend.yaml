name: Mend
description: Heal yourself, and your pet if it is near.
class: cleric
level: 2
cost: 25%
cooldownSeconds: 12
castSeconds: 1
range: 8
spell: true
color: "#8ce8a8"
effects:
  - {type: heal, power: 2}
