name: Nip
description: A quick one, while nobody is looking.
cost: 5%
cooldownSeconds: 8
color: "#f2e27a"
effects:
  - {type: damage, power: 1.1}
