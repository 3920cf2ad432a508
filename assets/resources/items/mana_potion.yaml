name: Mana Potion
description: It fizzes behind the eyes.
type: consumable
level: 3
value: 8
cooldownSeconds: 90
cooldownGroup: potions
color: "#7fb0ff"
effects:
  - {type: mana, amount: 25}
