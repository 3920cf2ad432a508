name: Ember Tail
description: A sweep of sparks that sets every foe nearby alight.
cost: 15%
cooldownSeconds: 10
spell: true
color: "#ff8a3c"
effects:
  - {type: area, power: 0.5, radius: 3}
  - {type: overTime, power: 0.25, seconds: 6}
