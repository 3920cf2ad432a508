name: Horn Toss
description: Throws whoever stands in front. Step to the side.
cooldownSeconds: 10
color: "#f0d9a0"
warning: {seconds: 2, shape: cone, radius: 4, degrees: 80, at: target}
effects:
  - {type: damage, power: 2.5}
