name: Smoulder
description: A spat coal that burns each round. The smoke spoils the target's aim.
cost: 15%
cooldownSeconds: 12
range: 6
spell: true
color: "#ff9226"
effects:
  - {type: overTime, power: 0.3, seconds: 10}
  - {type: debuff, power: 0.12, seconds: 10}
