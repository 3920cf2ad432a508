name: Venom
description: A poison that hurts each round and weakens the target.
class: assassin
level: 2
cost: 20%
cooldownSeconds: 12
color: "#7ed957"
effects:
  - {type: overTime, power: 0.35, seconds: 6}
  - {type: debuff, power: 0.15, seconds: 6}
