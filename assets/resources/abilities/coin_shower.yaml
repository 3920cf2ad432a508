name: Coin Shower
description: Heavy change falls on everybody. Spread out, and keep moving.
cooldownSeconds: 2
color: "#f5c451"
warning: {seconds: 2, shape: circle, radius: 2, at: everyone}
effects:
  - {type: damage, power: 3}
