name: Greater Mana Potion
description: Meltwater, bottled under the aurora.
type: consumable
level: 12
value: 24
cooldownSeconds: 90
cooldownGroup: potions
color: "#7fb0ff"
effects:
  - {type: mana, amount: 70}
