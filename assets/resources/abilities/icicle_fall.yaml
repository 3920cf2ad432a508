name: Icicle Fall
description: The roof comes down on everybody. Spread out, and keep moving.
cooldownSeconds: 2
spell: true
color: "#dcf5fd"
warning: {seconds: 1.8, shape: circle, radius: 2, at: everyone}
effects:
  - {type: damage, power: 3}
