name: Starfall
description: A star falls on everybody, and the phoenix burns brighter. Spread out, and keep moving.
cooldownSeconds: 0
spell: true
color: "#c5b0ff"
warning: {seconds: 1.8, shape: circle, radius: 2.4, at: everyone}
effects:
  - {type: damage, power: 3}
  - {type: buff, power: 0.2, seconds: 20}
