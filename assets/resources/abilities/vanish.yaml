name: Vanish
description: Slip into the shadows. Only keen eyes notice you, until you fight.
class: assassin
level: 3
cost: 15%
cooldownSeconds: 30
color: "#8f9be0"
effects:
  - {type: sneak, seconds: 20}
