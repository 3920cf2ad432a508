name: Belly Slide
description: Bowls over every foe nearby, with great dignity.
cost: 15%
cooldownSeconds: 12
color: "#a8e2f7"
effects:
  - {type: area, power: 1.2, radius: 3}
  - {type: stun, seconds: 1.5}
