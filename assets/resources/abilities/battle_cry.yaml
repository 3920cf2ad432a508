name: Battle Cry
description: A shout that makes your party's blows land harder for a while.
class: warrior
level: 7
cost: 20%
cooldownSeconds: 24
color: "#ffb05c"
effects:
  - {type: buff, power: 0.25, seconds: 10, radius: 8}
