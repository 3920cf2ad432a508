name: Minor Healing Potion
description: Tastes of cherries, and then of nettles.
type: consumable
value: 5
cooldownSeconds: 90
cooldownGroup: potions
color: "#ff8a94"
effects:
  - {type: heal, amount: 30}
