name: Antler Wall
description: Twelve points, lowered. They hurt a foe and shield a friend.
cost: 15%
cooldownSeconds: 14
range: 6
color: "#b5dd9a"
effects:
  - {type: damage, power: 1.4}
  - {type: shield, power: 1.2, seconds: 10}
