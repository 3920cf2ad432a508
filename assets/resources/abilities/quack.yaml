name: Quack
description: So rude that the target's blows lose heart.
cost: 10%
cooldownSeconds: 12
range: 4
color: "#ffe27a"
effects:
  - {type: damage, power: 1}
  - {type: debuff, power: 0.2, seconds: 6}
