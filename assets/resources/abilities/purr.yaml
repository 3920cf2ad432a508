name: Purr
description: A small engine of comfort that heals cat and owner.
cost: 15%
cooldownSeconds: 12
range: 6
color: "#ffb3c4"
effects:
  - {type: heal, power: 0.8}
