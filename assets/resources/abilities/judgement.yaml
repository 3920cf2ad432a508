name: Judgement
description: Strike a distant foe with light, and heal yourself or a selected member of your party.
class: cleric
level: 16
cost: 35%
cooldownSeconds: 20
castSeconds: 1
range: 8
spell: true
color: "#ffd75e"
effects:
  - {type: damage, power: 0.7}
  - {type: heal, power: 1}
