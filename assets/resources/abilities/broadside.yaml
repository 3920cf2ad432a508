name: Broadside
description: Hail from all guns, which stuns a wide crowd. Admiral and owner take heart, and hit harder.
cost: 15%
cooldownSeconds: 14
color: "#a5ecff"
effects:
  - {type: area, power: 1.4, radius: 4}
  - {type: stun, seconds: 1.5}
  - {type: buff, power: 0.1, seconds: 6}
