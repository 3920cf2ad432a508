name: Mend
description: Heal yourself or a selected member of your party, and their pet if it is near.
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
