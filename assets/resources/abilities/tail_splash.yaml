name: Tail Splash
description: A wall of water in front. Get round behind.
cooldownSeconds: 6
spell: true
color: "#8ff5e0"
warning: {seconds: 2.2, shape: cone, radius: 9, degrees: 100, at: target}
effects:
  - {type: damage, power: 4}
