name: Halberd Sweep
description: A wide cut in front. Get round behind.
cooldownSeconds: 10
color: "#a8dcf5"
warning: {seconds: 2, shape: cone, radius: 4, degrees: 140, at: target}
effects:
  - {type: damage, power: 2.5}
