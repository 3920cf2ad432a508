name: Taunt
description: Turn a foe on you, and hold its anger. With a friend selected, it finds the foe that is on them.
class: warrior
level: 5
cost: 5%
cooldownSeconds: 8
range: 8
color: "#ff6b6b"
lastOnBar: true
effects:
  - {type: taunt, seconds: 6}
