name: Mushroom Stew
description: Mostly mushroom.
type: consumable
level: 7
value: 5
cooldownSeconds: 120
cooldownGroup: meals
color: "#f6d08f"
effects:
  - {type: healOverTime, amount: 9, seconds: 12}
