name: Royal Decree
description: A sting that goes on hurting, while queen and owner heal each round.
cost: 15%
cooldownSeconds: 12
range: 4
color: "#f78fc0"
effects:
  - {type: overTime, power: 0.7, seconds: 6}
  - {type: healOverTime, power: 0.2, seconds: 6}
