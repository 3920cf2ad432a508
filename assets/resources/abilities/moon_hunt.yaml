name: Moon Hunt
description: A silver bite, after which the whole pack deals more damage.
cost: 15%
cooldownSeconds: 14
color: "#a9b8ff"
effects:
  - {type: damage, power: 1.6}
  - {type: buff, power: 0.25, seconds: 8}
