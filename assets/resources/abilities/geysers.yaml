name: Geysers
description: The spring bursts up under everybody, and its keeper grows stronger. Spread out, and keep moving.
cooldownSeconds: 0
spell: true
color: "#d9fff5"
warning: {seconds: 2, shape: circle, radius: 2.2, at: everyone}
effects:
  - {type: damage, power: 3}
  - {type: buff, power: 0.2, seconds: 20}
