name: Hearth Roar
description: A roar that scorches every foe nearby, and heals lion and owner.
cost: 15%
cooldownSeconds: 12
color: "#ffa63a"
effects:
  - {type: area, power: 1.8, radius: 3}
  - {type: heal, power: 0.9}
