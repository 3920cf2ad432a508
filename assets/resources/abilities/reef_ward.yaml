name: Reef Ward
description: The big claw pinches and weakens a foe, while coral shields crab and owner.
cost: 15%
cooldownSeconds: 14
color: "#4fd8d0"
effects:
  - {type: damage, power: 2}
  - {type: debuff, power: 0.15, seconds: 6}
  - {type: shield, power: 1.4, seconds: 10}
