name: Lamp Dust
description: Warm dust that scorches a foe, and heals moth and owner.
cost: 15%
cooldownSeconds: 12
range: 4
spell: true
color: "#ffd27a"
effects:
  - {type: damage, power: 1.2}
  - {type: heal, power: 0.3}
