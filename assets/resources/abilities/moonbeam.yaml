name: Moonbeam
description: Cold light that strikes a foe, and heals owl and owner.
cost: 5%
cooldownSeconds: 8
range: 8
spell: true
color: "#cfd8ff"
effects:
  - {type: damage, power: 1.5}
  - {type: heal, power: 0.3}
