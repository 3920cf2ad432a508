name: Barley Loaf
description: From the mill this morning.
type: consumable
value: 2
cooldownSeconds: 120
cooldownGroup: meals
color: "#f6d08f"
effects:
  - {type: healOverTime, amount: 5, seconds: 12}
