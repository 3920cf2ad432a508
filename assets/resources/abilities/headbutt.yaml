name: Headbutt
description: A hard skull, applied at speed. The target is briefly stunned.
cost: 10%
cooldownSeconds: 12
color: "#e8dcc0"
effects:
  - {type: damage, power: 1}
  - {type: stun, seconds: 1}
