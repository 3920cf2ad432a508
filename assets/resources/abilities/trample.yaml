name: Trample
description: Goes through every foe nearby instead of round.
cost: 15%
cooldownSeconds: 8
color: "#d9a066"
effects:
  - {type: area, power: 1.3, radius: 2.5}
