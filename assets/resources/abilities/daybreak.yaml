name: Daybreak
description: A small sunrise that dazzles and scorches a wide crowd, and heals moth and owner.
cost: 15%
cooldownSeconds: 12
spell: true
color: "#ffc878"
effects:
  - {type: area, power: 1, radius: 5}
  - {type: debuff, power: 0.1, seconds: 4}
  - {type: heal, power: 0.5}
