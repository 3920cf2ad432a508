name: Sting
description: It goes on hurting each round.
cost: 10%
cooldownSeconds: 10
color: "#ffcf3c"
effects:
  - {type: overTime, power: 0.7, seconds: 6}
