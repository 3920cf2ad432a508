name: Firestorm
description: Four tails set a wide crowd alight, and it burns for a long time.
cost: 15%
cooldownSeconds: 10
spell: true
color: "#ff6a34"
effects:
  - {type: area, power: 0.45, radius: 4.5}
  - {type: overTime, power: 0.2, seconds: 8}
