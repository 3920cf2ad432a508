name: Flint Roll
description: A ball of sharp edges that leaves every foe nearby bleeding, and shields pangolin and owner.
cost: 15%
cooldownSeconds: 12
color: "#92bcf5"
effects:
  - {type: area, power: 1.3, radius: 2.5}
  - {type: overTime, power: 0.2, seconds: 6}
  - {type: shield, power: 0.7, seconds: 8}
