name: Crag Crash
description: Both horns, and the mountain behind them. The target is stunned.
cost: 15%
cooldownSeconds: 12
color: "#f7b93e"
effects:
  - {type: damage, power: 1.7}
  - {type: stun, seconds: 2}
