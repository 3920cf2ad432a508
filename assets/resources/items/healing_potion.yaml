name: Healing Potion
description: The hermit will not say what makes it red.
type: consumable
level: 7
value: 14
cooldownSeconds: 90
cooldownGroup: potions
color: "#ff8a94"
effects:
  - {type: heal, amount: 55}
