name: Maul
description: Claws that leave the target bleeding each round.
cost: 20%
cooldownSeconds: 14
color: "#eb5757"
effects:
  - {type: overTime, power: 0.2, seconds: 6}
