name: Northern Lights
description: Ribbons of sky that burn a crowd of foes, and shield phoenix and owner.
cooldownSeconds: 10
cost: 5%
spell: true
color: "#7df0b0"
effects:
  - {type: area, power: 1.3, radius: 4}
  - {type: shield, power: 1, seconds: 8}
