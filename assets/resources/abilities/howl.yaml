name: Howl
description: The whole pack deals more damage for a while.
cost: 15%
cooldownSeconds: 20
range: 8
color: "#a9b8ff"
effects:
  - {type: buff, power: 0.2, seconds: 10}
