name: Wing Gale
description: A freezing wind in front. Get round behind.
cooldownSeconds: 6
spell: true
color: "#45c8d8"
warning: {seconds: 2.2, shape: cone, radius: 11, degrees: 120, at: target}
effects:
  - {type: damage, power: 4}
  - {type: debuff, power: 0.2, seconds: 6}
