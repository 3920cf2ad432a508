name: Ground Slam
description: Shake the earth, hitting and briefly stunning every foe around you.
class: warrior
level: 11
cost: 30%
cooldownSeconds: 20
color: "#d9a066"
effects:
  - {type: area, power: 1.2, radius: 3}
  - {type: stun, seconds: 1.5}
