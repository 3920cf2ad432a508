name: Greater Healing Potion
description: Never freezes, however high you carry it.
type: consumable
level: 14
value: 32
cooldownSeconds: 90
cooldownGroup: potions
color: "#ff8a94"
effects:
  - {type: heal, amount: 105}
