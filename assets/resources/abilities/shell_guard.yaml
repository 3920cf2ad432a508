name: Shell Guard
description: A shell for two, which absorbs damage.
cost: 15%
cooldownSeconds: 16
range: 6
color: "#ff9a7a"
effects:
  - {type: shield, power: 1, seconds: 10}
