name: Tread Softly
description: Move without a sound. Only keen eyes notice you, until you fight.
level: 1
cost: 20%
cooldownSeconds: 45
color: "#b5dd9a"
effects:
  - {type: sneak, seconds: 12}
